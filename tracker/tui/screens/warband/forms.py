"""The dialogs that change a roster."""

from collections.abc import Callable, Sequence
from functools import partial

from tracker.campaign.warband import editing
from tracker.campaign.warband.cards import with_card_of, with_kit
from tracker.campaign.warband.changes import Change, Remove
from tracker.campaign.warband.of_season import UNSHARED_EXPERIENCE
from tracker.campaign.warband.state import Model, Money, total
from tracker.i18n import N_, later, live
from tracker.rosters.roster import MAX_MODELS
from tracker.service.campaign import warbands
from tracker.service.campaign.warbands import WarbandSheet
from tracker.service.save import Save
from tracker.text import clean_name
from tracker.tui.card_fields import card_fields
from tracker.tui.dialogs import Confirm
from tracker.tui.fields import ChoiceField, Field, NumberField, TextField, YesNoField
from tracker.tui.form import Form, Values
from tracker.tui.words import Words

FATES = (N_("dead"), N_("retired"), N_("dismissed"))
KIT_HINT = N_("Such as: Rifle (10), Club (3)")


class RosterForms:
    def __init__(self, save: Save, sheet: WarbandSheet) -> None:
        self.save = save
        self.sheet = sheet
        self.rules = sheet.rules

    def confirm(self, title: Words, changes: Sequence[Change]) -> Confirm:
        accept = partial(warbands.change, self.save, self.sheet, changes)
        return Confirm(title, preview=self.sheet.lines(changes), yes=title, accept=accept)

    def _form(
        self,
        title: Words,
        fields: Sequence[Field],
        changes: Callable[[Values], list[Change]],
        text: Words = "",
    ) -> Form:
        def submit(values: Values) -> None:
            warbands.change(self.save, self.sheet, changes(values))

        return Form(title, fields, submit, text=text, done=later("Save"))

    def _label(self, term: str) -> Words:
        return live(lambda: self.rules.translate(term).capitalize())

    def _money_fields(self, money: Money, label: str) -> list[Field]:
        return [
            NumberField(
                f"in {currency}",
                later(label, currency=live(self.rules.translate, currency)),
                money.get(currency),
                required=False,
            )
            for currency in self.sheet.currencies
        ]

    def _money(self, values: Values) -> Money:
        return {currency: values[f"in {currency}"] or 0 for currency in self.sheet.currencies}

    def _retyped(self, stored: str, typed: str) -> str:
        """A name that was left as it was shown stays as it is stored."""
        if typed == self.rules.translate(stored):
            return stored
        return typed and self.rules.vocabulary.spell(clean_name(typed))

    def model(self, old: Model | None) -> Form:
        model, rules, currencies = (
            old or Model(id=next(warbands.new_ids()), name=""),
            self.rules,
            self.sheet.currencies,
        )
        other_tags = [tag for tag in model.tags if tag not in rules.marks]

        def changes(values: Values) -> list[Change]:
            tags = {mark for mark in rules.marks if values[f"is {mark}"]}
            tags.update(editing.parse_names(values["tags"], rules, other_tags))
            edits = {
                "name": clean_name(values["name"]),
                "type": self._retyped(model.type, values["type"]),
                "count": values.get("count", model.count),
                "base_cost": total([model.base_cost | self._money(values)]),
                "tags": model.tags if tags == set(model.tags) else tuple(sorted(tags)),
                "group": values.get("group", model.group),
                "skills": editing.parse_names(values["skills"], rules, model.skills),
                "injuries": editing.parse_names(values["injuries"], rules, model.injuries),
            }
            warband = self.sheet.warband
            kit = editing.parse_kit(values["kit"], currencies, rules, model.kit)
            edited = with_kit(model, kit, warband).model_copy(update=edits)
            edited = edited.with_counters({id: values[id] or 0 for id in rules.roster.counters})
            return editing.model_changes(warband, edited, pay=values.get("pay", False))

        counters = [
            NumberField(id, self._label(each.title), model.counter(id) or None, minimum=0, required=False)
            for id, each in rules.roster.counters.items()
        ]
        count = NumberField("count", later("Models"), model.count, minimum=1, maximum=MAX_MODELS)
        fields = [
            TextField("name", later("Name"), model.name, required=True),
            TextField("type", later("Type"), live(rules.translate, model.type)),
            *([] if rules.single_models else [count]),
            *self._money_fields(model.base_cost, N_("Without kit, {currency}")),
            TextField(
                "kit",
                later("Kit"),
                live(editing.kit_text, model.kit, currencies, rules),
                hint=later(KIT_HINT),
            ),
            *(YesNoField(f"is {mark}", self._label(mark), mark in model.tags) for mark in rules.marks),
            TextField("tags", later("Other tags"), live(editing.names_text, other_tags, rules)),
            *([TextField("group", later("Group"), model.group)] if rules.roster.groups else []),
            *counters[:1],
            TextField("skills", later("Skills"), live(editing.names_text, model.skills, rules)),
            TextField("injuries", later("Injuries"), live(editing.names_text, model.injuries, rules)),
            *counters[1:],
        ]
        if self.sheet.has_strongbox:
            pays = old is None and bool(self.sheet.warband.strongbox)
            fields.append(YesNoField("pay", later("The strongbox pays"), pays))
        return self._form(model.name or later("New model"), fields, changes)

    def card(self, model: Model) -> Form:
        warband = self.sheet.warband
        alike = [each for each in warband.models if each.type == model.type != "" and each is not model]

        def changes(values: Values) -> list[Change]:
            card = editing.typed_card(values["profile"], values["weapons"], values["abilities"])
            edited = [model.model_copy(update=card)]
            if values.get("alike"):
                edited += [with_card_of(each, edited[0]) for each in alike]
            return [change for each in edited for change in editing.model_changes(warband, each, pay=False)]

        fields = card_fields(model.profile, model.weapons, model.abilities)
        if alike:
            fields.append(YesNoField("alike", later("All of this type")))
        return self._form(later("The card of {name}", name=model.name), fields, changes).add_class("card")

    def belongings(self) -> Form:
        warband, rules, currencies = self.sheet.warband, self.rules, self.sheet.currencies
        details = {name: str(warband.details.get(name, "")) for name in rules.details}
        held = {topic: warband.holdings.get(topic, ()) for topic in rules.holdings}

        def changes(values: Values) -> list[Change]:
            typed = {
                name: values[name] for name, was in details.items() if values[name] != rules.translate(was)
            }
            return editing.warband_changes(
                warband,
                self._money(values) if self.sheet.has_strongbox else {},
                editing.parse_kit(values["arsenal"], currencies, rules, warband.arsenal),
                {name: text and rules.vocabulary.spell(clean_name(text)) for name, text in typed.items()},
                {topic: editing.parse_names(values[topic], rules, names) for topic, names in held.items()},
            )

        strongbox = self._money_fields(warband.strongbox, N_("Strongbox, {currency}"))
        arsenal = live(editing.kit_text, warband.arsenal, currencies, rules)
        fields = [
            *(strongbox if self.sheet.has_strongbox else []),
            TextField("arsenal", later("Arsenal"), arsenal, hint=later(KIT_HINT)),
            *(
                TextField(name, self._label(name), live(rules.translate, text))
                for name, text in details.items()
            ),
            *(
                TextField(t, self._label(t), live(editing.names_text, names, rules))
                for t, names in held.items()
            ),
        ]
        return self._form(later("What the warband has"), fields, changes)

    def remove(self, model: Model) -> Form:
        fields = [
            ChoiceField("fate", later("Fate"), [(fate, live(self.rules.translate, fate)) for fate in FATES]),
            YesNoField("leaves_kit", later("Its kit goes to the arsenal")),
        ]
        title = later("Remove {name}", name=model.name)
        return self._form(title, fields, lambda values: [Remove(model=model.id, **values)])

    def share_experience(self) -> Form:
        warband = self.sheet.warband
        models = self.rules.sharers_of_experience(warband)
        fields = [NumberField(model.id, model.name, minimum=0, required=False) for model in models]
        text = later("There is {amount} XP to share out.", amount=warband.details[UNSHARED_EXPERIENCE])
        share = partial(editing.shared_experience, warband, counter=self.rules.catch_up_counter)
        return self._form(later("Share out XP"), fields, share, text)
