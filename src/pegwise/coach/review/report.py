"""A game, row by row: what each choice cost, and what was luck. docs/program.md gives the meaning of each figure."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby

from pegwise.coach import Coach
from pegwise.coach.next_guess import hinted
from pegwise.coach.review.assessment import assess
from pegwise.coach.review.habits import HABITS, HabitKey
from pegwise.coach.review.remarks import Remark, luck_remark
from pegwise.coach.review.verdicts import Verdict
from pegwise.game import Board, Clue, Code, ContradictionError, Row, Rules
from pegwise.game.errors import NotSettledError
from pegwise.game.words import guesses, rows_named, rows_spanned, spelled
from pegwise.solver.advice.adviser import Adviser
from pegwise.solver.advice.grading import Option
from pegwise.solver.candidates import Candidates, CodeCount, codes_left, count_of, possible_codes


@dataclass(frozen=True)
class Part:
    clue: Clue
    codes: int


@dataclass(frozen=True)
class RowReview:
    guess: Code
    black: int
    white: int
    before: int | None
    after: int | None
    """The codes left, where the count is exact."""
    consistent: bool
    """It could have won."""
    bits: float | None
    expected: float
    best_expected: float
    best_guess: Code
    loss: float
    luck: float
    exact: bool
    verdict: Verdict
    remarks: list[Remark]
    split: list[Part]
    best_split: list[Part]
    chance: float | None = None
    best_chance: float | None = None
    best_guesses: tuple[Option, ...] = ()
    habit: HabitKey | None = None
    harm: float = 0
    """What the habit is charged: the guesses lost beside `best_guess`, and the chance lost."""
    shown_loss: float = 0
    shown_luck: float = 0
    """To two places, and taking up the rounding, so that the rows add up to the summary."""
    given: bool = False
    """It was on the board already, so its verdict is not shown."""
    about: int | None = None
    """An estimate of `after`, if that is None and there is a sound one."""

    @property
    def figures(self) -> str:
        """In one line, for where they are not laid out."""
        if self.before and self.after:
            narrowing = f"Codes {self.before:,} to {self.after:,}, {self.bits:.1f} bits."
        else:
            narrowing = f"It left {CodeCount(self.after, self.about).in_words()}."
        luck = "good luck -" if self.shown_luck > 0 else "bad luck +"
        return f"{narrowing} Choice +{self.shown_loss:.2f}, {luck}{abs(self.shown_luck):.2f}."


@dataclass(frozen=True)
class Review:
    rows: list[RowReview]
    par: float
    """The mean number of guesses with best play."""
    cost: float
    luck: float
    summary: str
    length: int
    """The rows in the whole game, up to its win."""
    habit: HabitKey | None = None
    """The one that cost most."""
    headline: str = ""
    habit_costs: dict[HabitKey, float] = field(default_factory=dict)
    expert: list[Row] = field(default_factory=list)
    """The expert's game against the same code, once every row is graded and the code is known."""
    rules: Rules = field(default_factory=Rules)
    takeaway: str = ""
    """Skill and luck in one plain sentence."""
    costliest_row: int | None = None
    """The poor guess that did most harm, from 1."""
    luckiest_row: int | None = None
    """Where luck counted most, for good or ill, if it is worth naming."""

    def _repr_html_(self) -> str:
        # Only a notebook should wait for the templates to load.
        from pegwise.coach.notebook import draw

        return draw("review.html", self.rules, review=self)


def review(
    board: Board,
    coach: Coach,
    rows: int | None = None,
    *,
    given: int = 0,
    secret: Code | None = None,
    theirs: bool = False,
) -> Review:
    """As far as the game goes, or only its first rows. Rows are remembered, so asking again for more is cheap.

    The first `given` rows were not the player's choice, so they show no habit. A game that is `theirs`, and not the
    reader's, is given no advice.
    """
    if not Candidates(board).exist:
        raise ContradictionError
    if not Candidates(board).settled:
        raise NotSettledError
    played = board.until_solved()
    length = len(played.rows)
    found = [_copied(_review_row(played.first(index + 2), index, coach)) for index in range(length)[:rows]]
    if not found:
        return Review([], 0, 0, 0, "There is no guess to review.", length, rules=board.rules)
    habit_costs: dict[HabitKey, float] = defaultdict(float)
    for row in found[given:]:
        if row.habit:
            habit_costs[row.habit] += row.harm
    habit = max(habit_costs, key=habit_costs.__getitem__, default=None)
    own = dict(enumerate(found[given:], given + 1))
    summary = sum_of(found, won=played.first(len(found)).solved)
    if length < len(board.rows):
        summary += " The rows after the win are not graded."
    if (played.solved or not played.rows_left) and codes_left(played) == 1:
        secret = possible_codes(played)[0]
    return Review(
        rows=[replace(row, given=True, habit=None, remarks=[]) for row in found[:given]]
        + said_once(found[given:], given + 1),
        par=found[0].best_expected,
        cost=sum(row.loss for row in found),
        luck=sum(row.luck for row in found),
        summary=summary,
        length=length,
        habit=habit,
        headline="" if theirs else headline_of(habit, found[given:], given + 1),
        habit_costs=dict(habit_costs),
        expert=list(_experts_game(board.rules, secret, coach.adviser)) if secret and len(found) == length else [],
        rules=board.rules,
        takeaway=takeaway_of(own, *(("them", "their") if theirs else ("you", "your"))),
        costliest_row=_costliest(own),
        luckiest_row=_luckiest(own),
    )


def parts_of(board: Board, guess: Code) -> list[Part]:
    """The list is empty where they could only be estimated."""
    candidates = Candidates(board)
    return [Part(*part) for part in candidates.split(guess).items()] if candidates.complete else []


@lru_cache(maxsize=256)
def _experts_game(rules: Rules, secret: Code, adviser: Adviser) -> tuple[Row, ...]:
    board = Board(rules)
    while board.rows_left and not board.solved:
        guess = hinted(board, adviser).guess
        board = board.add(guess, rules.score(secret, guess))
    return board.rows


def _copied(row: RowReview) -> RowReview:
    """The caller may change these lists, and the cache's own must stay as they are."""
    return replace(row, remarks=list(row.remarks), split=list(row.split), best_split=list(row.best_split))


@lru_cache(maxsize=2048)
def _review_row(game: Board, index: int, coach: Coach) -> RowReview:
    """The next row is needed too: this row's luck is measured against the same figure that that row starts from."""
    board, later, (guess, clue) = game.first(index), game.first(index + 1), game.rows[index]
    assessed, to_go = assess(board, guess, coach), 0.0
    if not later.solved:
        following = game.rows[-1].guess if game != later else possible_codes(later, 1)[0]
        to_go = coach.adviser.grade(later, following).best_expected
    grade, before, after = assessed.grade, count_of(board), count_of(later)
    luck = grade.expected - 1 - to_go
    candidates = Candidates(board)
    noun = later.rules.noun
    fortune = luck_remark(candidates.split(guess), clue, luck, noun, won=later.solved) if candidates.complete else None
    shown_loss = round(assessed.loss, 2)
    return RowReview(
        guess=guess,
        black=clue.black,
        white=clue.white,
        before=before.remaining,
        after=after.remaining,
        about=after.about,
        consistent=board.fits(guess),
        bits=after.bits_since(before),
        expected=grade.expected,
        best_expected=grade.best_expected,
        best_guess=assessed.best_guess,
        loss=assessed.loss,
        luck=luck,
        exact=grade.exact,
        verdict=assessed.verdict,
        remarks=[*assessed.remarks, fortune] if fortune else assessed.remarks,
        split=parts_of(board, guess),
        best_split=parts_of(board, assessed.best_guess),
        chance=assessed.chance,
        best_chance=assessed.best_chance,
        best_guesses=grade.options,
        habit=assessed.habit,
        harm=assessed.harm,
        shown_loss=shown_loss,
        # Adding zero turns a negative zero into a plain one.
        shown_luck=round(round(grade.best_expected, 2) + shown_loss - 1 - round(to_go, 2), 2) + 0.0,
    )


LONGEST_LIST = 10
LUCK_WORTH_NAMING = 0.5


def takeaway_of(rows: dict[int, RowReview], you: str = "you", your: str = "your") -> str:
    """Say which row cost most, and what luck did. The rows are by their numbers."""
    if not rows:
        return "These rows were set, and were nobody's choice, so there is nothing to grade."
    if list(rows) == [1] and rows[1].black == len(rows[1].guess):
        return "A win with the first guess is pure luck."
    luck, cost = sum(row.luck for row in rows.values()), sum(row.loss for row in rows.values())
    worst, lucky = _costliest(rows), _luckiest(rows)
    skill = f"Row {worst} {_cost_in_words(rows[worst].loss, you)}" if worst else "Every guess was a good one"
    if not lucky:
        return f"{skill}, and {your} luck was about average."
    row = "it" if lucky == worst else f"row {lucky}"
    if luck < 0:
        return f"{skill}, {'and' if worst else 'but'} {row} was unlucky."
    if worst and luck >= cost:
        return f"{skill}, but {'its luck' if lucky == worst else f'luck in {row}'} made up for it."
    return f"{skill}, {'though' if worst else 'and'} {row} was lucky."


def _costliest(rows: dict[int, RowReview]) -> int | None:
    return max((number for number in rows if rows[number].habit), key=lambda number: rows[number].harm, default=None)


def _luckiest(rows: dict[int, RowReview]) -> int | None:
    luck = sum(row.luck for row in rows.values())
    return max(rows, key=lambda number: rows[number].luck * luck) if abs(luck) >= LUCK_WORTH_NAMING else None


def _cost_in_words(loss: float, you: str) -> str:
    if loss < 0.35:
        return "could have been sharper"
    if loss < 0.75:
        return f"cost {you} about half a guess"
    return f"cost {you} about a guess" if loss < 1.5 else f"cost {you} about {spelled(round(loss))} guesses"


def sum_of(rows: list[RowReview], *, won: bool) -> str:
    par = round(rows[0].best_expected, 2)
    cost, luck = sum(row.shown_loss for row in rows), round(sum(row.shown_luck for row in rows), 2)
    total = par + cost - luck
    fortune = f"− good luck {abs(luck):.2f}" if luck >= 0 else f"+ bad luck {-luck:.2f}"
    result = guesses(len(rows)) if won else f"{total:.2f} guesses, had you played on after row {len(rows)}"
    line = f"Par {par:.2f} + choices {cost:.2f} {fortune} = {result}."
    return line if all(row.exact for row in rows) else f"{line} Some figures are estimates."


def headline_of(habit: HabitKey | None, rows: list[RowReview], first: int) -> str:
    """`first` is the number of the first of these rows."""
    if habit is None:
        return "Every guess was sound, so there is no habit to mend." if rows else ""
    numbers = [number for number, row in enumerate(rows, first) if row.habit == habit]
    where = rows_spanned(numbers) if len(numbers) <= LONGEST_LIST else f"{len(numbers):,} rows"
    return f"What cost most: {HABITS[habit].name}, in {where}. {HABITS[habit].instead}"


def said_once(rows: list[RowReview], first: int) -> list[RowReview]:
    """After the first row of a run of one habit, only what is new is said."""
    said: list[RowReview] = []
    for _, run in groupby(rows, key=lambda row: row.habit):
        leader, *followers = run
        number = first + len(said)
        said += [leader, *(_again(row, number) if _names_its_habit(leader) else row for row in followers)]
    return said


def _names_its_habit(row: RowReview) -> bool:
    return row.habit != "narrow" and row.remarks[0].kind == row.habit


def _again(row: RowReview, first: int) -> RowReview:
    if not _names_its_habit(row):
        return row
    fault, *others = row.remarks
    broken = f" This one breaks {rows_named(fault.rows)}." if fault.kind == "forgot" else ""
    again = Remark(fault.kind, f"The same habit as in row {first}.{broken}", fault.rows)
    stale = ("narrow", "solved", "known") if row.habit == "one-colour" else ("narrow", "solved")
    return replace(row, remarks=[again, *(remark for remark in others if remark.kind not in stale)])
