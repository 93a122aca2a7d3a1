"""What the coach says of a guess: what it does with its pegs, how it splits the codes, and its luck."""

from dataclasses import dataclass
from typing import Literal

from pegwise.coach.next_guess import weighed_guesses
from pegwise.coach.reasoning.phrases import joined, names, slots_named
from pegwise.coach.review.habits import HabitKey
from pegwise.coach.review.position import Position
from pegwise.game import Clue, Code
from pegwise.game.words import counted, plural, rows_spanned, spelled
from pegwise.notation.codes import marked_up
from pegwise.solver.advice.grading import Grade

RemarkKind = HabitKey | Literal["known", "better", "in-time", "solved", "question", "sound", "luck"]


@dataclass(frozen=True)
class Remark:
    kind: RemarkKind
    text: str
    rows: tuple[int, ...] = ()
    steps: tuple[str, ...] = ()
    """The reasoning behind it, for whoever asks how."""


def grounds_named(rows: tuple[int, ...], *, known: bool) -> str:
    """What something follows from: some rows, facts that were `known` from elsewhere, or the rules alone."""
    if rows:
        return f"{rows_spanned(rows)} and what was known" if known else rows_spanned(rows)
    return "what was known" if known else "the rules"


MOST_CLAUSES = 3


def idea_of(position: Position, guess: Code) -> list[str]:
    """Clauses such as "tries two new colours" and "moves the yellow", the most telling first."""
    rules, clauses = position.rules, []
    if not position.by_pegs:
        return []
    if not rules.scoring.has_whites:
        return _idea_by_slots(position, guess)
    new, moved = position.new_colours(guess), position.moved_colours(guess)
    doubled = position.doubled_colours(guess)
    if new:
        kind = "new " if position.board.rows else ""
        clauses.append(f"tries {spelled(len(new))} {kind}{plural('colour', len(new))}")
    if not rules.scoring.has_blacks:
        return clauses
    if moved - doubled:
        clauses.append(f"moves the {names(rules, moved - doubled)}")
    if doubled:
        clauses.append(f"asks for a second {names(rules, doubled)}")
    if sought := position.sought_colours(guess) - moved - doubled:
        clauses.append(f"looks for the {plural('place', len(sought))} of the {names(rules, sought)}")
    known = position.idle_slots(guess) + position.settled_slots(guess)
    if kept := [slot for slot in position.kept_slots(guess) if slot not in known and guess[slot - 1] not in sought]:
        clauses.append(f"keeps {slots_named(kept)} as {'it was' if len(kept) == 1 else 'they were'}")
    return clauses[:MOST_CLAUSES]


def _idea_by_slots(position: Position, guess: Code) -> list[str]:
    """Under exact clues, a colour is new in any slot where it has not been played."""
    if not position.board.rows and position.rules.repeats and position.rules.is_symmetric:
        return ["asks as much as any other first guess"]
    asked = position.open_slots(guess)
    again = [slot for slot in asked if any(earlier[slot - 1] == guess[slot - 1] for earlier in position.guesses)]
    clauses = []
    if new := [slot for slot in asked if slot not in again]:
        clauses.append(f"tries something new in {'every slot' if len(new) == len(guess) else slots_named(new)}")
    if again:
        clauses.append(f"tests an earlier peg again in {slots_named(again)}")
    return clauses


def better_idea(position: Position, guess: Code, best: Code) -> Remark | None:
    """What the best guess does that this one does not."""
    own = idea_of(position, guess)
    if better := [clause for clause in idea_of(position, best) if clause not in own]:
        return Remark("better", f"{marked_up(best)} was better: it {joined(better)}.{_padding(position, best)}")
    return _more_open_peg(position, guess, best) if position.by_pegs and position.rules.scoring.has_blacks else None


def _padding(position: Position, best: Code) -> str:
    """Without this, a colour that is out would look like a slip of ours."""
    out = position.out & set(best)
    if not out:
        return ""
    return f" Its {names(position.rules, out)} cannot score, which makes the clue easier to read."


def _more_open_peg(position: Position, guess: Code, best: Code) -> Remark | None:
    """A peg asks most when it is about as likely to be in place as not."""

    def doubt(slot: int, code: Code) -> int:
        having = position.codes_with(slot, code[slot - 1])
        return min(having, position.left - having)

    slot = max(range(1, position.rules.pegs + 1), key=lambda slot: doubt(slot, best) - doubt(slot, guess))
    if doubt(slot, best) <= doubt(slot, guess):
        return None
    name, asked, better = position.rules.name, guess[slot - 1], best[slot - 1]
    with_better, with_asked = position.codes_with(slot, better), position.codes_with(slot, asked)
    odds = f"is {name(better)} in {with_better:,} of the {position.left:,} codes, and {name(asked)} in {with_asked:,}"
    return Remark("better", f"{marked_up(best)} was better: it asks a more open question. Slot {slot} {odds}.")


NOTABLE_LUCK = 0.3


def group_sizes(position: Position, guess: Code, best: Code) -> Remark | None:
    """Nothing, if the sizes would not show why the best guess is better."""
    if not position.counted:
        return None
    parts, better = position.parts(guess), position.parts(best)
    left, worst, best_worst, noun = position.left, max(parts.values()), max(better.values()), position.rules.noun
    if left > 2 and worst > 1 and best_worst == 1:
        text = f"{marked_up(best)} would have told all {left} {noun}s apart."
    elif left > 2 and worst > best_worst:
        text = f"At worst this leaves {worst:,} of the {left:,} {noun}s, and {marked_up(best)} leaves {best_worst:,}."
    elif left > 2 and len(parts) < len(better):
        text = f"This has {counted(len(parts), 'possible clue')}, and {marked_up(best)} has {len(better)}."
    elif position.board.fits(best) and not position.board.fits(guess):
        text = f"{marked_up(best)} could have won on the spot."
    else:
        return None
    return Remark("narrow", text)


def in_time(position: Position, grade: Grade) -> Remark:
    """Both chances must be known."""
    rows, best, noun = position.board.rows_left, grade.options[0], position.rules.noun
    own, most = (round((chance or 0) * position.left) for chance in (grade.chance, best.chance))
    if rows == 1 and own:
        return Remark("in-time", f"It was the last row, and each of the {position.left:,} {noun}s was as good a try.")
    if rows == 1:
        return Remark(
            "in-time", f"It was the last row, so it had to be a {noun} that fits, such as {marked_up(best.guess)}."
        )
    found = f"With {spelled(rows)} rows left, it finds {own:,} of the {position.left:,} {noun}s in time"
    if own < most:
        return Remark("in-time", f"{found}. {marked_up(best.guess)} finds {most:,}.")
    return Remark("in-time", f"{found}, and no guess{weighed_guesses(position.rules)} finds more.")


def luck_remark(parts: dict[Clue, int], clue: Clue, luck: float, noun: str, *, won: bool) -> Remark | None:
    """Of two codes, it is plain which way the luck went."""
    before, after = sum(parts.values()), parts[clue]
    if abs(luck) < NOTABLE_LUCK or before <= 2:
        return None
    if won:
        text = f"Lucky: it had one chance in {before:,} of winning."
    elif luck > 0:
        text = f"Lucky: only {after:,} of the {before:,} {noun}s {'gives' if after == 1 else 'give'} this clue."
    elif after == 1:
        text = f"Unlucky: it had one chance in {before:,} of winning, and missed."
    elif after == max(parts.values()):
        text = f"Unlucky: this clue left {after:,} of the {before:,} {noun}s, and no clue would have left more."
    else:
        text = f"Unlucky: this clue left {after:,} of the {before:,} {noun}s."
    return Remark("luck", text)
