"""Games between friends who send each other links. Each keeps a table, and a link carries its moves to the other."""

from dataclasses import replace

from pegwise.game import Code, NotationError, PegwiseError, RuleError, Terms
from pegwise.notation.links import DAMAGED, Link, SeatNumber, write_link
from pegwise.play.computer import with_dealers_moves
from pegwise.play.moves import Guess, Hide, Move, Resign, Sign, Stop
from pegwise.play.player import Player, Sitting
from pegwise.play.setup import A_FRIEND, ByLink, Kind, Seat, Setup
from pegwise.play.table import Table

UNNAMED = (A_FRIEND.name, "Player A", "Player B")
CONTRADICTS = (
    "This link does not fit the moves that were played here, so nothing has changed. "
    "If you took your turn on another device, open the link there."
)


def link_to_send(table: Table) -> str | None:
    """The fragment for the friend, unless it is this player's turn."""
    by_link, match = table.setup.by_link, table.match
    if by_link is None or table.turn == by_link.seat:
        return None
    link = Link(by_link.id, table.setup.rules, _names(table), _codes(table), by_link.seat)
    if table.setup.kind == "challenge":
        return write_link(replace(link, reply=table.id[:4], assisted=table.assisted))
    if table.setup.kind == "friend":
        return write_link(replace(link, names=(link.names[0], "")))
    if match.over and (table.stopped_by if match.stopped else match.breaker) != by_link.seat:
        return None
    return write_link(replace(link, terms=match.terms, hints=table.setup.hints, stopped_by=table.stopped_by))


def _names(table: Table) -> tuple[str, str]:
    return table.setup.seats[0].name, table.setup.seats[1].name


def _codes(table: Table) -> tuple[Code | None, ...]:
    codes: list[Code | None] = []
    for played in table.match.rounds:
        if played.secret:
            codes += [played.secret, *(row.guess for row in played.board.rows), *[None] * played.resigned]
    return tuple(codes)


def _setup_in(link: Link, seat: SeatNumber) -> Setup:
    first, second = (Seat(name) if name else A_FRIEND for name in link.names)
    kind: Kind = "match" if link.terms else "challenge" if seat else "friend"
    hints = link.hints if link.terms else kind == "challenge"
    terms = link.terms or Terms(rounds=1)
    return Setup(kind, link.rules, (first, second), terms, hints=hints, by_link=ByLink(link.id, seat))


def table_in(link: Link) -> Table:
    """Play the link's game through the rules, as the first seat would keep it."""
    try:
        table, _ = _played_on(Table.start(link.id, _setup_in(link, 0)), link.moves, link.stopped_by)
    except PegwiseError as error:
        raise NotationError(f"This link holds a game that breaks the rules. {error}") from error
    is_whole = table.match.over if link.reply else table.turn != link.sender if link.terms else len(link.moves) == 1
    if not is_whole:
        raise NotationError(DAMAGED)
    return replace(table, assisted=link.assisted)


def _played_on(table: Table, codes: tuple[Code | None, ...], stopped_by: SeatNumber | None) -> tuple[Table, list[Move]]:
    """The table after a link's moves and the clues that they earn, and all of those as entries for its log."""
    made: list[Move] = []
    for code in codes:
        move = Resign() if code is None else Hide(code) if table.phase == "hide" else Guess(code)
        table, clues = with_dealers_moves(table.after(move))
        made += [move, *clues]
    if stopped_by is not None and not table.match.over:
        table, made = table.after(Stop(stopped_by)), [*made, Stop(stopped_by)]
    return table, made


def kept_game(player: Player, link: Link, seat: SeatNumber) -> Sitting | None:
    """The player's copy of the link's game, if they hold this seat in one."""
    return player.by_seed(_setup_in(link, seat))


def open_link(player: Player, link: Link, *, as_a_guest: bool = False) -> Sitting:
    """Find or start the game of a code or a match, and add whatever moves are new. A faulty link changes nothing.

    A player's own link leads to their own seat, unless someone else is playing `as_a_guest` on their machine.
    """
    table_in(link)
    other: SeatNumber = 0 if link.sender else 1
    with player.database.writing():
        theirs, own = kept_game(player, link, other), kept_game(player, link, link.sender)
        sitting = theirs or (None if as_a_guest else own)
        if sitting is None:
            sitting = player.start(replace(_setup_in(link, other), replay=own is not None))
        news = _news_in(link, sitting)
        return player.commit(sitting, news) if news else sitting


def _news_in(link: Link, sitting: Sitting) -> list[Move]:
    table, known = sitting.table, _codes(sitting.table)
    agreed = table.setup.rules, table.setup.terms if table.setup.is_match else None
    if (link.rules, link.terms) != agreed or link.moves[: len(known)] != known[: len(link.moves)]:
        raise RuleError(CONTRADICTS)
    if table.match.stopped:
        return []
    _, moves = _played_on(table, link.moves[len(known) :], link.stopped_by)
    name, address = link.names[link.sender] or A_FRIEND.name, None if link.sender in sitting.seats else link.address
    is_signed = name == _names(table)[link.sender] and address in (None, table.reply_to)
    is_the_latest = moves or (link.moves == known and link.sender not in sitting.seats)
    return [*moves, Sign(name, link.sender, address)] if is_the_latest and not is_signed else moves


def signed(player: Player, sitting: Sitting, name: str) -> Sitting:
    """Give the player's own seat this name, if it has none yet."""
    seat = sitting.own_seat
    if name.strip() in ("", *UNNAMED) or _names(sitting.table)[seat] not in UNNAMED:
        return sitting
    return player.commit(sitting, [Sign(name.strip(), seat)])
