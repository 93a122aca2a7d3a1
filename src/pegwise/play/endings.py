"""Where a match stands, and how a round or a match ended, in the words that every screen shows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pegwise.game import Round
from pegwise.game.words import counted, guesses
from pegwise.play.setup import Kind, Setup
from pegwise.play.table import Table
from pegwise.solver.candidates import codes_left

Outcome = Literal["live", "broken", "unbroken", "resigned", "spoiled"]
CLOSE = 12
"""A lost game with no more codes left than this was close."""


@dataclass(frozen=True)
class Ending:
    """These may hold players' names, so they are shown exactly as they are."""

    title: str
    sentence: str
    """The same in full, for where there are no headings."""
    note: str = ""
    won: bool = False
    """It is a win for whoever reads it."""


@dataclass(frozen=True)
class BestScore:
    guesses: int | None = None
    new: bool = False
    met_before: bool = False
    """On another machine, so the set-up does not know."""


def outcome_of(played: Round) -> Outcome:
    if not played.over:
        return "live"
    if played.spoiled:
        return "spoiled"
    if played.resigned:
        return "resigned"
    return "broken" if played.won else "unbroken"


def ending_of(table: Table, index: int, best: BestScore) -> Ending:
    """For a round that is over."""
    return _ENDINGS.get(table.setup.kind, _as_breaker)(table, index, best)


def _as_breaker(table: Table, index: int, best: BestScore) -> Ending:
    played = table.match.rounds[index]
    if played.won:
        title = f"You won in {guesses(len(played.board.rows))}"
        return Ending(title, f"{title}.", _beside_the_best(table, best), won=True)
    left = codes_left(played.board)
    close = f"You had it down to {counted(left, 'code')}." if left <= CLOSE and not table.setup.is_puzzle else ""
    return Ending("Not this time", "Not this time.", f"{close} {_best_in_words(best)}".strip())


def _beside_the_best(table: Table, best: BestScore) -> str:
    if not table.setup.allows.best_score:
        return ""
    if table.setup.replay or best.met_before:
        return f"You had met this code before, so it sets no best score. {_best_in_words(best)}".strip()
    if table.assisted:
        return f"With a hint, it sets no best score. {_best_in_words(best)}".strip()
    return "A new best score!" if best.new else _best_in_words(best)


def _best_in_words(best: BestScore) -> str:
    return f"Best score: {guesses(best.guesses)}." if best.guesses else ""


def _as_puzzler(table: Table, index: int, best: BestScore) -> Ending:
    if not table.round.won:
        return _as_breaker(table, index, best)
    tries = table.rows_played
    speed = "At the first try" if tries == 1 else f"In {tries} tries"
    help_taken = "with hints" if table.assisted else "without hints"
    return Ending("You solved it", "You solved it.", f"{speed}, {help_taken}.", won=True)


def _as_assisted(table: Table, index: int, best: BestScore) -> Ending:
    if not table.round.won:
        return _as_breaker(table, index, best)
    title = f"Solved in {guesses(len(table.board.rows))}"
    return Ending(title, f"{title}.", won=True)


def _as_maker(table: Table, index: int, best: BestScore) -> Ending:
    used = guesses(len(table.board.rows))
    if table.round.won:
        return Ending(f"The computer got it in {used}", f"The computer broke your code in {used}.")
    sentence = f"You won: the computer did not break your code in {used}."
    return Ending("You won: your code held", sentence, "The computer ran out of rows.", won=True)


def _in_a_match(table: Table, index: int, best: BestScore) -> Ending:
    played, seat = table.match.rounds[index], table.match.makers[index]
    maker, breaker = table.setup.seats[seat].name, table.setup.seats[1 - seat].name
    points = counted(sum(table.match.points(index)), "point")
    if played.spoiled:
        return Ending("A wrong mark", "A wrong mark.", f"{breaker} scores {points}, and the round is replayed.")
    if played.won:
        title = f"{breaker} broke it in {guesses(len(played.board.rows))}"
    else:
        title = f"{breaker} gave up" if played.resigned else f"{breaker} ran out of rows"
    return Ending(title, f"{title}.", f"{maker} scores {points}." if table.setup.is_match else "")


_ENDINGS: dict[Kind, Callable[[Table, int, BestScore], Ending]] = {
    "puzzle": _as_puzzler,
    "assist": _as_assisted,
    "maker": _as_maker,
    "friend": _in_a_match,
    "match": _in_a_match,
}


def shared_result(table: Table) -> str | None:
    """Even the key pegs would tell a friend something: four whites rule out a code of one colour."""
    setup = table.setup
    if not (table.match.over and setup.seed and setup.allows.best_score):
        return None
    game = f"daily {setup.seed}" if setup.kind == "daily" else f'challenge "{setup.seed}"'
    result = f"broken in {len(table.board.rows)} of {setup.rules.rows} rows" if table.round.won else "not broken"
    if table.unaided:
        return f"Pegwise {game} ({setup.title}): {result}."
    return f"Pegwise {game} ({setup.title}): {result}, assisted."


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
