"""Help with a game played elsewhere: what is left and what to play, or the repairs if no code fits."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from pegwise.coach import Coach
from pegwise.coach.next_guess import Suggestion, suggest, suggest_a_winner
from pegwise.coach.reasoning.phrases import Phrases, joined
from pegwise.coach.word_lists import WordAdvice, advise_on_words
from pegwise.game import Board, Clue, Code, Row
from pegwise.game.errors import NotSettledError
from pegwise.game.facts import Fact
from pegwise.game.scoring import EXACT, PER_SLOT, USUAL, slips_between
from pegwise.game.words import BLACK_KEYS, KeyNames, capitalised, counted, listed, rows_named
from pegwise.solver.candidates import Candidates, ColourFacts, codes_left

RepairKind = Literal[
    "clue", "swapped", "total", "repeats", "leading-zero", "per-slot", "total-first", "exact", "whites", "fact"
]

# How likely each slip is before looking at the codes. These are judgements, and only their ratios matter.
ONE_KEY_PEG = 0.01
EACH_FURTHER_KEY_PEG = 0.1
ABOUT_A_WIN = 0.02
ACTED_ON = 10
HABITS: dict[RepairKind, float] = {
    "swapped": 0.02,
    "total": 0.02,
    "repeats": 0.05,
    "leading-zero": 0.05,
    "per-slot": 0.02,
    "total-first": 0.02,
    "exact": 0.02,
    "whites": 0.02,
    "fact": 0.02,
}


@dataclass(frozen=True)
class Repair:
    kind: RepairKind
    remaining: int | None
    """None where it is not exact."""
    text: str
    board: Board
    """The game as it would be."""
    row: int | None = None
    black: int | None = None
    white: int | None = None
    about: int | None = None


@dataclass(frozen=True)
class Diagnosis:
    conflict: tuple[int, ...]
    """A smallest set of rows that cannot all be true, from 1."""
    text: str
    repairs: list[Repair]
    """Likeliest first."""
    facts: tuple[str, ...] = ()
    """The known facts that those rows clash with, in words."""


def diagnose(board: Board, keys: KeyNames = BLACK_KEYS) -> Diagnosis:
    """For a board that no code fits. A repair's likelihood is its slip's, times the share of codes that it lets fit."""
    candidates, keys = Candidates(board), keys.beside(board.rules.symbols)
    conflict, facts = candidates.clash()
    stated = {fact: Phrases(board.rules, keys).stated([fact]) for fact in facts}
    found = [*_wrong_clues(candidates, conflict), *_habits(board), *_wrong_facts(board, stated)]
    found.sort(key=lambda pair: -pair[0])
    tied = sum(math.isclose(weight, found[0][0]) for weight, _ in found)
    repairs = [
        _finished(repair, "probably" if place == 0 and tied == 1 else "perhaps", keys)
        for place, (_, repair) in enumerate(found)
    ]
    outlook = f" The first {tied} repairs fit equally well." if tied > 1 else ""
    if board.rules.words:
        outlook += " Check too that no word is misspelt, or missing from the list."
    elif not repairs and not candidates.is_always_counted:
        outlook = " We found no single repair, so more than one thing may be wrong. Check the pegs of each guess too."
    elif not repairs:
        outlook = " No single repair works, so more than one thing is wrong. Check the pegs of each guess too."
    said = tuple(stated.values())
    return Diagnosis(conflict, _clash(board, conflict, said, keys) + outlook, repairs, said)


def _finished(repair: Repair, likelihood: str, keys: KeyNames) -> Repair:
    """If it makes an earlier row a win, the game ends there."""
    text, board = _described(repair, likelihood, keys), repair.board.until_solved()
    if board != repair.board:
        text += f" The game ends at row {len(board.rows)}."
    return replace(repair, text=text, board=board)


def _described(repair: Repair, likelihood: str, keys: KeyNames) -> str:
    blacks, whites = keys.black(2), keys.white(2)
    clue = repair.board.rules.clue_words((repair.black or 0, repair.white or 0), keys)
    sentences: dict[RepairKind, str] = {
        "clue": f"Row {repair.row} was {likelihood} {clue}.",
        "fact": f"It is {likelihood} not true that {repair.text}.",
        "swapped": f"The {blacks} and the {whites} are {likelihood} the other way round throughout.",
        "total": f"The second number {likelihood} counts the {blacks} as well.",
        "total-first": f"The first number {likelihood} counts all the key pegs, and the second the {blacks}.",
        "exact": f"The other game {likelihood} counts only the pegs in place.",
        "whites": f"The other game {likelihood} counts the right colours in other slots too.",
        "repeats": f"The secret {likelihood} does repeat a colour.",
        "leading-zero": f"The secret {likelihood} does begin with 0.",
        "per-slot": f"The other game {likelihood} counts a {keys.white()} for every slot whose colour is anywhere in "
        "the code.",
    }
    return sentences[repair.kind]


def _clash(board: Board, conflict: tuple[int, ...], facts: tuple[str, ...], keys: KeyNames) -> str:
    if facts:
        rows = f"{capitalised(rows_named(conflict))} cannot be true" if conflict else "No code is possible"
        return f"{rows} if {joined(facts)}."
    if len(conflict) > 1:
        return f"Rows {listed(conflict)} cannot {'both' if len(conflict) == 2 else 'all'} be true."
    rules, clue = board.rules, board.rows[conflict[0] - 1].clue
    cause = rules.why_impossible(clue, keys) or f"no {rules.noun} gives {rules.clue_words(clue, keys)} for that guess."
    return f"Row {conflict[0]}: {cause}"


def _wrong_clues(candidates: Candidates, conflict: tuple[int, ...]) -> Iterator[tuple[float, Repair]]:
    """To change a row that is not in the conflict would leave the conflict."""
    board, rules = candidates.board, candidates.rules
    for row, clue, count, shown in candidates.other_clues(conflict):
        guess, written = board.rows[row - 1]
        mended = replace(board, rows=(*board.rows[: row - 1], Row(guess, clue), *board.rows[row:]))
        # A next guess that fits the mended clue shows that the player saw it, and only wrote it down wrong.
        # One row alone is too easy to fit by chance.
        seen = 1 < row < len(board.rows) and mended.first(row).fits(board.rows[row].guess)
        likelihood = _slip(written, clue, rules.pegs) * (ACTED_ON if seen else 1) * count / rules.size
        yield likelihood, Repair("clue", shown.remaining, "", mended, row, *clue, about=shown.about)


def _wrong_facts(board: Board, stated: dict[Fact, str]) -> Iterator[tuple[float, Repair]]:
    for fact, words in stated.items():
        others = tuple(each for each in board.rules.known if each != fact)
        yield from _weighed("fact", replace(board, rules=replace(board.rules, known=others)), words)


def _weighed(kind: RepairKind, mended: Board, text: str = "") -> Iterator[tuple[float, Repair]]:
    candidates = Candidates(mended)
    if candidates.exist and candidates.settled:
        left, about = candidates.count
        yield HABITS[kind] * candidates.size / mended.rules.size, Repair(kind, left, text, mended, about=about)


def _slip(written: Clue, true: Clue, pegs: int) -> float:
    slips = slips_between(written, true)
    # People know whether they have won.
    return ONE_KEY_PEG * EACH_FURTHER_KEY_PEG ** (slips - 1) * (ABOUT_A_WIN if (pegs, 0) in (written, true) else 1)


def _habits(board: Board) -> Iterator[tuple[float, Repair]]:
    tried = {board}
    for kind, mended in _other_conventions(board):
        possible = mended not in tried and not any(mended.rules.why_impossible(clue) for _, clue in mended.rows)
        tried.add(mended)
        if possible:
            yield from _weighed(kind, mended)


def _other_conventions(board: Board) -> Iterator[tuple[RepairKind, Board]]:
    """The game as it would be, had it been kept in each other way. A count below zero shows that it was not."""
    rules = board.rules

    def reread(meant: Callable[[int, int], Clue]) -> Board:
        return replace(board, rows=tuple(Row(guess, meant(*clue)) for guess, clue in board.rows))

    if not rules.words:
        yield "repeats", replace(board, rules=replace(rules, repeats=True, distinct_guesses=False))
    if not rules.leading_zero:
        yield "leading-zero", replace(board, rules=replace(rules, leading_zero=True))
    if not rules.scoring.has_blacks:
        return
    yield "swapped", reread(lambda first, second: Clue(second, first))
    if not rules.scoring.has_whites:
        if rules.words:
            return
        yield "whites", replace(board, rules=rules.with_scoring(USUAL))
    else:
        yield "per-slot", replace(board, rules=rules.with_scoring(PER_SLOT))
    yield "total", reread(lambda first, second: Clue(first, second - first))
    yield "total-first", reread(lambda first, second: Clue(second, first - second))
    if not rules.scoring.has_whites or _whites_tell_nothing(board):
        blacks = reread(lambda first, _: Clue(first, 0))
        yield "exact", replace(blacks, rules=rules.with_scoring(EXACT))


def _whites_tell_nothing(board: Board) -> bool:
    """They are all 0, or they only count the pegs that are not in place.

    To ignore any other whites would mend nearly every game, and hide the real slip.
    """
    clues = [clue for _, clue in board.rows]
    return not any(clue.white for clue in clues) or all(sum(clue) == board.rules.pegs for clue in clues)


def doubt_about(board: Board, guess: Code, clue: Clue, keys: KeyNames) -> str | None:
    """Why this row should not be added to the board, if there is a reason."""
    if reason := board.rules.why_impossible(clue, keys):
        return reason
    if codes_left(board) and not codes_left(board.add(guess, clue)):
        advice = "If you are sure, go on, and we will look for the slip."
        return f"No {board.rules.noun} that fits the other rows gives {board.rules.clue_words(clue, keys)}. {advice}"
    return None


MOST_CANDIDATES = 100


@dataclass(frozen=True)
class Assistance:
    remaining: int | None
    """None where it is not exact."""
    candidates: list[Code] = field(default_factory=list)
    """The lowest hundred."""
    certain: list[ColourFacts] = field(default_factory=list)
    suggestions: list[Suggestion] = field(default_factory=list)
    """The one to play first."""
    diagnosis: Diagnosis | None = None
    """Set when no code fits."""
    about: int | None = None
    """An estimate of `remaining`, if that is None and there is a sound one."""
    unsettled: str | None = None
    """Says so, if the solver gave up before it had found every one of a few codes."""
    words: WordAdvice | None = None


def assist(board: Board, coach: Coach) -> Assistance:
    candidates = Candidates(board)
    if not candidates.exist:
        return Assistance(0, diagnosis=diagnose(board, coach.keys))
    if not candidates.settled:
        return Assistance(None, suggestions=suggest(board, coach.adviser), unsettled=str(NotSettledError()))
    suggestions = suggest(board, coach.adviser)
    if not any(board.fits(suggestion.guess) for suggestion in suggestions):
        suggestions.append(suggest_a_winner(board, coach.adviser))
    (left, about), codes = candidates.count, candidates.lowest(MOST_CANDIDATES)
    doubt = None
    if left is None and len(codes) < MOST_CANDIDATES:
        doubt = f"Not settled: we found {counted(len(codes), 'code')}, and more may fit."
    if board.rules.words:
        return Assistance(left, codes, [], suggestions, words=advise_on_words(board, suggestions[0].guess, coach))
    return Assistance(left, codes, [] if doubt else candidates.certainties(), suggestions, about=about, unsettled=doubt)


def is_riddle(board: Board) -> bool:
    """Its rows leave one code, and none of them is that code. So what is wanted is the reasoning."""
    return codes_left(board) == 1 and not board.until_solved().solved
