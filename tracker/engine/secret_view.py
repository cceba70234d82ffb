"""Secrets and decks, as far as one viewer may see them."""

from collections.abc import Iterator
from dataclasses import replace

from tracker.engine import secrecy
from tracker.engine.board import marker_view
from tracker.engine.decks import Piles, copies_of
from tracker.engine.game_view import PageView, SecretView, Viewer
from tracker.engine.scope import Scope
from tracker.engine.state import Secret
from tracker.i18n import _
from tracker.scenario.values import Ref, as_list


def secret_view(scope: Scope, secret: Secret, viewer: Viewer) -> SecretView:
    sealed, opened, things = secret.sealed, secret.opened, scope.state.things
    value = opened.value if opened else viewer.secrets.get(sealed.key)
    lines = () if opened or value is None else secrecy.in_lines(scope, sealed, value)
    spots = value if lines and secrecy.holds_positions(scope, sealed) else []
    moves = secrecy.put_on_the_map(secret, spots) if spots else ()
    hidden = {move.ref: move.fields["at"] for move in moves}
    markers = [
        item
        for item in (*as_list(value), *hidden)
        if isinstance(item, Ref) and item.kind == "marker" and item in things
    ]
    return SecretView(
        key=sealed.key,
        title=scope.words(secrecy.secret_title(scope, sealed)),
        owner=scope.words(secrecy.owners_label(scope, sealed)),
        code=sealed.code,
        locked=isinstance(sealed.content, str),
        readable=secret.readable,
        verdict=opened.verdict if opened else None,
        value=None
        if value is None
        else " · ".join(lines) or scope.words(secrecy.as_read(scope, sealed, value)),
        markers=tuple((things[marker]["kind"], things[marker]["label"]) for marker in markers),
        lines=lines,
        placed=tuple(replace(marker_view(scope, marker), at=(at[0], at[1])) for marker, at in hidden.items()),
        owner_ids=tuple(side.key for side in sealed.owners),
        can_be_reentered=secret.can_be_reentered,
    )


def deck_lines(scope: Scope) -> Iterator[str]:
    """For the status: how many cards each deck in use has left, and what the table sees of the hands."""
    for id in scope.program.scenario.decks:
        for piles in (piles for piles in copies_of(scope, id) if piles.is_in_use):
            title = scope.words(piles.title)
            title = f"{title} ({scope.words(piles.side)})" if piles.side else title
            line = _("{deck}: {count} left.", deck=title, count=piles.left)
            hands = [hand for side in scope.state.sides if (hand := _hand(scope, piles, side))]
            yield _("{line} In hand: {hands}.", line=line, hands=hands) if hands else line


def _hand(scope: Scope, piles: Piles, side: Ref) -> str:
    pile = piles.pile(side.key)
    parts = [str(len(pile.face_down))] if pile.face_down else []
    parts += [_("“{title}”", title=scope.words(piles.named(card))) for card in pile.face_up]
    return f"{scope.words(side)} {' + '.join(parts)}" if parts else ""


def deck_pages(scope: Scope) -> Iterator[PageView]:
    """Every card of each deck. They are numbered, so that slips of paper or playing cards can stand in."""
    for deck in scope.program.scenario.decks.values():
        own = scope.plus(side=scope.state.sides[0]) if deck.each_side else scope
        lines = []
        for number, card in enumerate(deck.cards.values(), 1):
            copies = f" ×{card.copies}" if card.copies.isdecimal() and card.copies != "1" else ""
            name = f"{number}. {own.text(card.title)}{copies}"
            lines.append(f"{name}: {own.text(card.text)}" if card.text else name)
        yield PageView(own.text(deck.title), "\n".join(lines))
