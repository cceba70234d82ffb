"""Sealing and opening secrets. Nothing else in the engine reads a secret's content."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from itertools import count

from tracker.engine import codec
from tracker.engine.commands import Inputs, PassphraseNeeded
from tracker.engine.decks import REAL_CARD, Piles
from tracker.engine.events import Changed, Disclosed, Event, Logged, Opened, Plain, Sealed, Verdict
from tracker.engine.scope import Scope
from tracker.engine.state import Secret, State
from tracker.engine.timeline import Timeline
from tracker.errors import TrackerError
from tracker.i18n import N_, Message, MessageValue, _, later
from tracker.scenario.steps import EACH, Asking, Place
from tracker.scenario.values import Ref, Value, as_list

# No I, L, O or U: the code is copied by hand.
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
VERDICTS: dict[Verdict, str] = {
    "intact": N_("the seal matches"),
    "broken": N_("THE SEAL DOES NOT MATCH: the secret was altered"),
    "unchecked": N_("the seal is unchecked"),
}


def seal_code(plain: Plain) -> str:
    digest = hashlib.sha256(f"{plain.salt}:{codec.dumps(plain.value)}".encode()).digest()
    letters = "".join(_CODE_LETTERS[byte % 32] for byte in digest[:12])
    return f"{letters[:4]}-{letters[4:8]}-{letters[8:]}"


def secret_step(scope: Scope, id: str) -> Asking:
    step = scope.program.steps.get(id)
    if not (isinstance(step, Asking) and step.secret):
        raise TrackerError(_("There is no secret called {name}.", name=id))
    return step


def secret_title(scope: Scope, sealed: Sealed) -> Message:
    if sealed.deck:
        return Piles(scope, sealed.deck, sealed.owner).title
    step = secret_step(scope, sealed.step)
    return scope.plus(side=sealed.owner).message(step.title or step.id)


def owners_label(scope: Scope, sealed: Sealed) -> MessageValue:
    return scope.show(sealed.owners) if sealed.shared_with else scope.label(sealed.owner or later("nobody's"))


def holds_positions(scope: Scope, sealed: Sealed) -> bool:
    return isinstance(scope.program.steps.get(sealed.step), Place)


def hand_key(deck: str, side: Ref) -> str:
    return f"{deck}.hand:{side.key}"


def sealed_hand(scope: Scope, piles: Piles, side: Ref, cards: list[str], inputs: Inputs) -> Sealed:
    """A new seal over all that a side has been given face down, of which `cards` are the latest."""
    key = hand_key(piles.id, side)
    earlier = read(scope, scope.state.secrets[key], inputs).value if key in scope.state.secrets else []
    # One deal seals several hands. With one salt, equal codes would give away equal hands.
    plain = Plain([*earlier, *cards], hashlib.sha256(f"{inputs.salt}:{key}".encode()).hexdigest()[:32])
    team = scope.state.team_of(side) if piles.deck.known_to == "team" else []
    allies = tuple(ally for ally in team if ally != side)
    return Sealed(key, "", side, [], code=seal_code(plain), content=plain, shared_with=allies, deck=piles.id)


def held(scope: Scope, sealed: Sealed) -> list[str]:
    """The cards that are in a hand now, as far as the app knows them."""
    assert sealed.owner, "every hand has an owner"
    cards = Piles(scope, sealed.deck, sealed.owner).pile(sealed.owner.key).cards
    return [card for card in cards if card != REAL_CARD]


def in_lines(scope: Scope, sealed: Sealed, value: Value) -> tuple[str, ...]:
    """A secret that is still shut, as its owner reads it."""
    if not sealed.deck:
        return (scope.words(value),)
    piles = Piles(scope, sealed.deck, sealed.owner)
    return tuple(scope.words(piles.in_full(card)) for card in held(scope, sealed)) or (_("no cards"),)


def as_read(scope: Scope, sealed: Sealed, value: Value) -> Value:
    """An opened hand holds ids, which players read as titles."""
    if sealed.deck and value is not None:
        return list(map(Piles(scope, sealed.deck, sealed.owner).named, value))
    return value


def unused_key(timeline: Timeline, state: State, step: Asking) -> str:
    """The app makes a secret afresh after an undo, so what was shown of the old one must not bind it."""
    used = {*state.secrets, *(event.key for event in timeline.seen)}
    keys = (f"{step.id}#{number}" if number > 1 else step.id for number in count(1))
    return next(key for key in keys if key not in used)


def new_key(state: State, step: Asking, owner: Ref) -> str:
    """`duds`; `marks:2` for the second side's; `orders#3` for the third time that a step comes round."""
    base = f"{step.id}:{owner.key}" if step.by == EACH else step.id
    earlier = sum(key.partition("#")[0] == base for key in state.secrets)
    return f"{base}#{earlier + 1}" if earlier else base


def latest(state: State, step_id: str, owner: Ref | None) -> Secret | None:
    secrets = reversed(state.secrets.values())
    return next((s for s in secrets if s.sealed.step == step_id and owner in (None, *s.sealed.owners)), None)


def opens_at_the_end(scope: Scope, secret: Secret) -> bool:
    """A story's secret goal outlasts the scene in which it is sealed."""
    story = scope.program.scenario.from_story
    return not (secret.opened or (story and secret.sealed.step in story.sealed))


def read(scope: Scope, secret: Secret, inputs: Inputs) -> Plain:
    content = secret.sealed.content
    if isinstance(content, Plain):
        return content
    if content is not None and content in inputs.unlocked:
        return inputs.unlocked[content]
    owner, title = scope.words(secret.sealed.owners), scope.words(secret_title(scope, secret.sealed))
    raise passphrase_needed(title, owner, secret.sealed.key)


def passphrase_needed(title: str, owner: str, key: str) -> PassphraseNeeded:
    return PassphraseNeeded(_("{title}: the passphrase of {side} is needed.", title=title, side=owner), key)


def agrees(value: Value, timeline: Timeline, key: str) -> bool:
    """Whether a secret could have this value, given all that has been shown of it."""
    inside, outside = timeline.known(key)
    items = as_list(value)
    return (
        all(item in items for item in inside)
        and not any(item in items for item in outside)
        and all(whole == value for whole in timeline.shown(key))
    )


def disclose(scope: Scope, secret: Secret, items: list[Value], inputs: Inputs) -> Disclosed:
    hidden = as_list(secret.opened.value if secret.opened else read(scope, secret, inputs).value)
    inside = [item for item in items if item in hidden]
    outside = [item for item in items if item not in hidden and item in secret.sealed.pool]
    return Disclosed(secret.sealed.key, inside, outside, checked=secret.readable)


def open_secret(scope: Scope, secret: Secret, timeline: Timeline, inputs: Inputs) -> Iterator[Event]:
    sealed = secret.sealed
    if not secret.readable:
        yield from declare(scope, sealed, None)
        return
    plain = read(scope, secret, inputs)
    is_intact = seal_code(plain) == sealed.code and agrees(plain.value, timeline, sealed.key)
    if sealed.deck:
        is_intact = is_intact and _was_given_all_it_held(scope, timeline, sealed, plain.value)
    elif holds_positions(scope, sealed):
        yield from put_on_the_map(secret, plain.value)
    opened = Opened(sealed.key, plain.value, plain.salt, "intact" if is_intact else "broken")
    yield from (opened, _opening_line(scope, sealed, opened))


def _was_given_all_it_held(scope: Scope, timeline: Timeline, sealed: Sealed, given: list[str]) -> bool:
    assert sealed.owner, "every hand has an owner"
    deck = Piles(scope, sealed.deck, sealed.owner).key
    hands = (moment.state.piles.get(deck, {}).get(sealed.owner.key) for moment in timeline.done)
    return all(Counter(filter(None, hand.face_down)) <= Counter(given) for hand in hands if hand)


def put_on_the_map(secret: Secret, spots: list[Value]) -> Iterator[Changed]:
    """A marker that is already there may have moved since, and is left alone."""
    found = [spot["marker"] for disclosure in secret.disclosures for spot in disclosure.inside]
    return (Changed(spot["marker"], {"at": spot["at"]}) for spot in spots if spot["marker"] not in found)


def declare(scope: Scope, sealed: Sealed, value: Value) -> Iterator[Event]:
    opened = Opened(sealed.key, value, "", "unchecked")
    yield from (opened, _opening_line(scope, sealed, opened))


def _opening_line(scope: Scope, sealed: Sealed, opened: Opened) -> Logged:
    line = later(
        "{title} ({side}): {value}; {verdict}",
        title=secret_title(scope, sealed),
        side=owners_label(scope, sealed),
        value=later("not known to the app")
        if opened.value is None
        else scope.show(as_read(scope, sealed, opened.value)),
        verdict=Message(VERDICTS[opened.verdict]),
    )
    return Logged(line)
