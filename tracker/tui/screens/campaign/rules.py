"""A campaign's rules, and its house rules."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from rich.table import Table
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from tracker.campaign.editing import Path, edited, parse_numbers, parse_schedule, schedule_text
from tracker.campaign.ledger import HouseRulesAdopted, RulesAgreed
from tracker.campaign.proposals import Proposal
from tracker.campaign.season import Season
from tracker.campaign.settings import MAX_SEASON_LENGTH, TIE_BREAK_NAMES
from tracker.campaign.wording import adoption_line, rules_in_words
from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _, later, live, per_language
from tracker.service.campaign.system_files import scenarios_of
from tracker.text import clean_text
from tracker.tui.dialogs import Dialog
from tracker.tui.fields import ChoiceField, Field, LinesField, NumberField, TextField, YesNoField
from tracker.tui.form import Form, Values
from tracker.tui.screens.campaign.base import SeasonScreen
from tracker.tui.screens.campaign.previews import proposed
from tracker.tui.theme import MUTED
from tracker.tui.widgets.panel import panel
from tracker.tui.words import Words, as_text

TIE_BREAK_FIELDS = 4


class RulesScreen(SeasonScreen):
    HEADING = N_("House rules")
    ABOUT = N_("These rules belong to this campaign alone. Each change is previewed, and kept in the ledger.")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "general", N_("General")),
        Binding("p", "points", N_("Points")),
        Binding("t", "tie_breaks", N_("Tie-breaks")),
        Binding("f", "forces", N_("Funds and forces")),
        Binding("s", "schedule", N_("Schedule")),
        Binding("n", "notes", N_("Notes")),
        Binding("a", "adopt", N_("Adopt a file")),
    ]

    def body(self) -> ComposeResult:
        yield panel(VerticalScroll(Static(id="rules")))

    def show(self) -> None:
        self.set_title(_("House rules"), self.season.name)
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style=MUTED, max_width=24)
        grid.add_column(overflow="fold")
        for rule, value in rules_in_words(
            self.season.settings, self.season.terms, scenarios_of(self.season.system).title
        ).items():
            grid.add_row(as_text(rule), as_text(value))
        if adopted := [adoption_line(fact) for _place, fact in self.season.facts_of(HouseRulesAdopted)]:
            grid.add_row(as_text(_("House rules")), as_text("\n".join(adopted)))
        self.query_one("#rules", Static).update(grid)

    def action_general(self) -> None:
        settings = self.season.settings
        fields = [
            TextField("edition", later("Edition"), settings.edition),
            NumberField(
                "length",
                later("Games each"),
                settings.length,
                required=False,
                minimum=1,
                maximum=MAX_SEASON_LENGTH,
            ),
            YesNoField(
                "restart_keeps_points", later("A restart keeps points"), settings.restart_keeps_points
            ),
        ]
        self._edit(
            later("General"), fields, lambda values: {(name,): value for name, value in values.items()}
        )

    def action_points(self) -> None:
        scoring = self.season.settings.scoring
        fields = [
            NumberField("win", later("Win"), scoring.win),
            NumberField("draw", later("Draw"), scoring.draw),
            NumberField("loss", later("Loss"), scoring.loss),
            YesNoField("add_score", later("Add the game's score"), scoring.add_score),
            NumberField(
                "forfeit_win",
                later("Win by forfeit"),
                scoring.forfeit_win,
                required=False,
                hint=later("As a win"),
            ),
            NumberField("forfeit_loss", later("Loss by forfeit"), scoring.forfeit_loss),
            NumberField("bye", later("Bye"), scoring.bye),
            TextField(
                "places",
                later("Points by place"),
                " ".join(map(str, scoring.places)),
                hint=later("With three sides or more, such as 5 3 1"),
            ),
            NumberField(
                "from_game", later("From each player's game"), 1, minimum=1, maximum=MAX_SEASON_LENGTH
            ),
        ]
        self._edit(
            later("Points"),
            fields,
            lambda values: {
                ("scoring", name): parse_numbers(value) if name == "places" else value
                for name, value in values.items()
                if name != "from_game"
            },
        )

    def action_tie_breaks(self) -> None:
        options: list[tuple[str | None, Words]] = [(None, "—")]
        options += [(name, Message(label)) for name, label in TIE_BREAK_NAMES.items()]
        chosen = dict(enumerate(self.season.settings.tie_breaks))
        fields = [
            ChoiceField(str(index), later("Tie-break {number}", number=index + 1), options, chosen.get(index))
            for index in range(max(TIE_BREAK_FIELDS, len(chosen)))
        ]
        self._edit(
            later("Tie-breaks"),
            fields,
            lambda values: {("tie_breaks",): list(dict.fromkeys(filter(None, values.values())))},
            later("They are tried in order. Players who are still level share a place."),
        )

    def action_forces(self) -> None:
        settings = self.season.settings

        def changes(values: Values) -> dict[Path, object]:
            return {
                ("currencies",): [
                    each.model_dump() | {"start": values[f"in {each.id}"]} for each in settings.currencies
                ],
                ("catch_up", "experience_per_game"): values["experience"],
                ("thresholds",): parse_numbers(values["thresholds"]),
                ("field_strengths",): parse_numbers(values["strengths"]),
                ("shared_limits",): values["shared"],
            }

        fields = [
            *(
                NumberField(
                    f"in {each.id}",
                    later("Starting {currency}", currency=live(self.season.terms, each.name)),
                    each.start,
                    minimum=0,
                )
                for each in settings.currencies
            ),
            NumberField(
                "experience", later("Catch-up experience"), settings.catch_up.experience_per_game, minimum=0
            ),
            TextField("thresholds", later("Thresholds"), " ".join(map(str, settings.thresholds))),
            TextField("strengths", later("Field strengths"), " ".join(map(str, settings.field_strengths))),
            YesNoField("shared", later("Both sides use the higher limits"), settings.shared_limits),
        ]
        text = later(
            "Funds and experience are for warbands started from now on. The lists have a value for each game."
        )
        self._edit(later("Funds and forces"), fields, changes, text)

    def action_schedule(self) -> None:
        scenarios = per_language(lambda: scenarios_of(self.season.system))
        stages = live(lambda: schedule_text(self.season.settings.schedule, scenarios()))
        self._edit(
            later("Schedule"),
            [LinesField("stages", later("Stages"), stages)],
            lambda values: {("schedule",): parse_schedule(values["stages"], scenarios())},
            later(
                "A line for each stage: its first game, its die, and its scenarios, as in "
                "“4 D6: Relic Hunt, Supply Raid”. On a face beyond the list, a player chooses."
            ),
        )

    def action_notes(self) -> None:
        field = LinesField("notes", later("Notes"), self.season.settings.house_rules)
        self._edit(later("Notes"), [field], lambda values: {("house_rules",): clean_text(values["notes"])})

    def action_adopt(self) -> None:
        from tracker.service.authoring.adopting import adoptable, adoption

        systems = list(adoptable(self.season).items())
        first = min(self.season.most_games + 1, MAX_SEASON_LENGTH)
        fields = [
            ChoiceField("system", later("House rules"), systems, systems[0][0]),
            NumberField("from_game", later("From game"), first, minimum=1, maximum=MAX_SEASON_LENGTH),
        ]

        def submit(values: Values) -> Dialog[Any]:
            return proposed(
                self.save,
                self.campaign,
                lambda season: Proposal(adoption(season, values["system"], values["from_game"])),
            )

        self.open(Form(later("Adopt a file"), fields, submit, done=later("Preview")))

    def _edit(
        self,
        title: Words,
        fields: Sequence[Field],
        changes: Callable[[Values], dict[Path, object]],
        text: Words = "",
    ) -> None:
        def submit(values: Values) -> Dialog[Any]:
            def propose(season: Season) -> Proposal:
                settings = edited(season.settings, changes(values))
                if settings == season.settings and "from_game" not in values:
                    raise TrackerError(_("That changes nothing."))
                return Proposal(
                    [RulesAgreed(settings=settings, from_game=values.get("from_game", season.scoring_from))]
                )

            return proposed(self.save, self.campaign, propose)

        self.open(Form(title, fields, submit, text=text, done=later("Preview")))
