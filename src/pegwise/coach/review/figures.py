"""The remarks that rest on counting codes: group sizes, the chance of winning in time, and luck."""

from pegwise.coach.review.position import Position
from pegwise.coach.review.remarks import Remark
from pegwise.game import Clue, Code
from pegwise.game.words import counted, spelled
from pegwise.notation.codes import marked_up
from pegwise.solver.advice.grading import Grade

NOTABLE_LUCK = 0.3


def group_sizes(position: Position, guess: Code, best: Code) -> Remark | None:
    """Nothing, if the sizes would not show why the best guess is better."""
    parts, better = position.parts(guess), position.parts(best)
    left, worst, best_worst = position.left, max(parts.values()), max(better.values())
    if left > 2 and worst > 1 and best_worst == 1:
        text = f"{marked_up(best)} would have told all {left} codes apart."
    elif left > 2 and worst > best_worst:
        text = f"At worst this leaves {worst:,} of the {left:,} codes, and {marked_up(best)} leaves {best_worst:,}."
    elif left > 2 and len(parts) < len(better):
        text = f"This has {counted(len(parts), 'possible clue')}, and {marked_up(best)} has {len(better)}."
    elif position.board.fits(best) and not position.board.fits(guess):
        text = f"{marked_up(best)} could have won on the spot."
    else:
        return None
    return Remark("narrow", text)


def in_time(position: Position, grade: Grade) -> Remark:
    """Both chances must be known."""
    rows, best = position.board.rows_left, grade.options[0]
    own, most = (round((chance or 0) * position.left) for chance in (grade.chance, best.chance))
    if rows == 1 and own:
        return Remark("in-time", f"It was the last row, and each of the {position.left:,} codes was as good a try.")
    if rows == 1:
        return Remark(
            "in-time", f"It was the last row, so it had to be a code that fits, such as {marked_up(best.guess)}."
        )
    found = f"With {spelled(rows)} rows left, it finds {own:,} of the {position.left:,} codes in time"
    if own < most:
        return Remark("in-time", f"{found}. {marked_up(best.guess)} finds {most:,}.")
    return Remark("in-time", f"{found}, and no guess finds more.")


def luck_remark(parts: dict[Clue, int], clue: Clue, luck: float, *, won: bool) -> Remark | None:
    """Of two codes, it is plain which way the luck went."""
    before, after = sum(parts.values()), parts[clue]
    if abs(luck) < NOTABLE_LUCK or before <= 2:
        return None
    if won:
        text = f"Lucky: it had one chance in {before:,} of winning."
    elif luck > 0:
        text = f"Lucky: only {after:,} of the {before:,} codes {'gives' if after == 1 else 'give'} this clue."
    elif after == 1:
        text = f"Unlucky: it had one chance in {before:,} of winning, and missed."
    elif after == max(parts.values()):
        text = f"Unlucky: this clue left {after:,} of the {before:,} codes, and no clue would have left more."
    else:
        text = f"Unlucky: this clue left {after:,} of the {before:,} codes."
    return Remark("luck", text)
