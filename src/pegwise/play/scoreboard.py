"""Where a match stands, in the words that every screen shows."""

from dataclasses import dataclass

from pegwise.game.words import counted
from pegwise.play.setup import Setup
from pegwise.play.table import Table


@dataclass(frozen=True)
class Scoreboard:
    """These hold players' names, so they are shown exactly as they are."""

    terms: str
    standing: str
    """As in "Ann 5, Bob 2"."""
    leader: int | None
    """Nobody leads a match of fixed length that was ended early."""
    result: str | None
    """As in "Ann wins", once it is over."""
    stopped: str | None
    """Who ended it, if it did not run its course."""
    forfeit: str
    """What giving up this round would hand over."""
    handover: str | None
    """Set if the guest's seat has changed hands in this round."""


def scoreboard_of(table: Table) -> Scoreboard:
    match, seats = table.match, table.setup.seats
    cut_short = match.stopped and bool(match.terms.rounds or match.terms.target)
    points = counted(table.board.rules.rows + match.terms.bonus, "point")
    return Scoreboard(
        terms=terms_in_words(table.setup),
        standing=", ".join(f"{seat.name} {score}" for seat, score in zip(seats, match.scores, strict=True)),
        leader=None if cut_short else match.leader,
        result=_result(table, cut_short=cut_short) if match.over else None,
        stopped=_who_stopped(table) if match.stopped else None,
        forfeit=f"{seats[match.maker].name} scores {points}.",
        handover=_handover(table),
    )


def _handover(table: Table) -> str | None:
    if table.unseated_in != table.round_index or table.match.over:
        return None
    guest = table.setup.seats[table.setup.guest_seat or 0].name
    news = f"{guest}'s seat has moved to another browser."
    return (
        f"{news} The code stays hidden from both players, and the computer marks this round." if table.sealed else news
    )


def _result(table: Table, *, cut_short: bool) -> str:
    if table.setup.guest_seat is not None and not table.joined:
        return "Cancelled"
    if cut_short:
        return "No winner"
    return "A draw" if table.match.leader is None else f"{table.setup.seats[table.match.leader].name} wins"


def _who_stopped(table: Table) -> str:
    if table.stopped_by is None:
        return "The match was ended here."
    return f"{table.setup.seats[table.stopped_by].name} ended the match."


def round_title(table: Table, index: int) -> str:
    """A round that is replayed keeps its number."""
    terms, number = table.setup.terms, 1 + sum(not played.spoiled for played in table.match.rounds[:index])
    if terms.rounds:
        return f"Round {number} of {terms.rounds}"
    return f"Round {number}, first to {terms.target}" if terms.target else f"Round {number}"


def terms_in_words(setup: Setup) -> str:
    terms, parts = setup.terms, [setup.title]
    if terms.rounds:
        parts.append(counted(terms.rounds, "round"))
    else:
        parts.append(f"first to {terms.target}" if terms.target else "no set end")
    if setup.by_hand:
        parts.append("strict marking by hand" if terms.strict else "marking by hand")
    if terms.bonus:
        parts.append("a bonus for an unbroken code")
    if setup.hints:
        parts.append("hints allowed")
    return f"{'; '.join(parts)}."


def uneven(setup: Setup) -> str | None:
    """A warning, if the terms favour one side."""
    if not setup.terms.rounds or setup.terms.rounds % 2 == 0:
        return None
    return f"An odd number of rounds favours {setup.seats[0].name}, who makes one more code."
