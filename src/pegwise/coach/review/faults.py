"""Which habit lies behind a poor guess. Something counts as a fault only if the best guess does less of it."""

from collections.abc import Collection
from dataclasses import replace
from itertools import product

from pegwise.coach.next_guess import objection_to
from pegwise.coach.reasoning.phrases import names, number, slots_named
from pegwise.coach.review.position import Position
from pegwise.coach.review.remarks import Remark, grounds_named
from pegwise.game import Code
from pegwise.game.words import KeyNames, capitalised, listed, plural, spelled

ROWS_IN_MIND = 2


def chief_fault(position: Position, guess: Code, best: Code, keys: KeyNames) -> Remark | None:
    """The most particular one: a guess with a colour that is out also breaks a row, but that is not why.

    Under exact clues each slot is a question of its own, so it is no fault to use few colours, or to move none.
    """
    if not position.by_pegs:
        told_nothing = _asked_nothing(position, guess, keys) if position.counted else None
        return _played_again(position, guess) or _cannot_win(position, guess, best, keys) or told_nothing
    only_idle = position.fits_apart_from(guess, position.idle_slots(guess)) and not _minds_last_rows(position, guess)
    if not position.rules.scoring.has_whites:
        return (
            _played_again(position, guess)
            or (_idle_pegs(position, guess, best) if only_idle else None)
            or _cannot_win(position, guess, best, keys)
            or _idle_pegs(position, guess, best)
            or _asked_nothing(position, guess, keys)
        )
    return (
        _played_again(position, guess)
        or _one_colour(position, guess, best)
        or (_unmoved(position, guess, best) if position.rules.scoring.has_blacks else None)
        or (_ruled_out(position, guess, best) if only_idle else None)
        or _cannot_win(position, guess, best, keys)
        or _ruled_out(position, guess, best)
        or _asked_nothing(position, guess, keys)
        or _settled(position, guess, best)
        or _few_new_colours(position, guess, best)
    )


def _minds_last_rows(position: Position, guess: Code) -> bool:
    """Then it was the older rows that were forgotten, whatever they said."""
    return replace(position.board, rows=position.board.rows[-ROWS_IN_MIND:]).fits(guess)


def _played_again(position: Position, guess: Code) -> Remark | None:
    if guess not in position.guesses:
        return None
    row = [row.guess for row in position.board.rows].index(guess) + 1
    return Remark("wasted", f"It is row {row} again, so it showed nothing new.", (row,))


def _one_colour(position: Position, guess: Code, best: Code) -> Remark | None:
    new = position.new_colours(guess)
    if len(new) != 1 or position.left == 1:
        return None
    if len(set(guess)) == 1 and len(set(best)) > 1:
        return Remark("one-colour", f"It asks only about {names(position.rules, new)}, and nothing about places.")
    one_by_one = 0 < len(position.played) <= len(position.board.rows)
    return _few_new_colours(position, guess, best) if one_by_one else None


def _few_new_colours(position: Position, guess: Code, best: Code) -> Remark | None:
    new = position.new_colours(guess)
    if len(new) > 1 or len(position.new_colours(best)) < 2:
        return None
    brought = f"only {names(position.rules, new)}" if new else "none"
    return Remark("one-colour", f"Of {spelled(len(position.untried))} untried colours, it brings in {brought}.")


def _settled(position: Position, guess: Code, best: Code) -> Remark | None:
    settled = position.settled_slots(guess)
    if len(settled) <= len(position.settled_slots(best)):
        return None
    subject = f"{capitalised(slots_named(settled))} {'was' if len(settled) == 1 else 'were'}"
    pegs = f"{spelled(len(settled))} {plural('peg', len(settled))}"
    return Remark("wasted", f"{subject} already certain, so it spends {pegs} on what was known.")


def _ruled_out(position: Position, guess: Code, best: Code) -> Remark | None:
    """A colour that is out can be useful padding."""
    idle, played = len(position.idle_slots(guess)), tuple(position.out & set(guess))
    if idle <= len(position.idle_slots(best)):
        return None
    rows, grounds = _ruling_out(position, list(product(range(1, len(guess) + 1), played)))
    subject = f"{capitalised(names(position.rules, played))} {'was' if len(played) == 1 else 'were'}"
    text = f"{subject} ruled out by {grounds}, so {spelled(idle)} of these slots asked nothing."
    return Remark("ruled-out", text, rows)


def _idle_pegs(position: Position, guess: Code, best: Code) -> Remark | None:
    """Under exact clues, a peg asks only about its own slot."""
    idle = position.idle_slots(guess)
    if len(idle) <= len(position.idle_slots(best)):
        return None
    pegs = {slot: guess[slot - 1] for slot in idle}
    rows, grounds = _ruling_out(position, pegs.items())
    named = listed(f"{position.rules.name(colour)} in slot {slot}" for slot, colour in pegs.items())
    these = "that peg" if len(idle) == 1 else "those pegs"
    return Remark("ruled-out", f"{capitalised(grounds)} had ruled out {named}, so {these} asked nothing.", rows)


def _ruling_out(position: Position, pegs: Collection[tuple[int, int]]) -> tuple[tuple[int, ...], str]:
    """The rows that rule these pegs out, and all that does so in words."""
    rows, facts = position.candidates.ruling_out(pegs)
    return rows, grounds_named(rows, known=bool(facts))


def _unmoved(position: Position, guess: Code, best: Code) -> Remark | None:
    if not position.board.rows:
        return None
    row, (last, clue) = len(position.board.rows), position.board.rows[-1]
    kept = len(position.kept_slots(guess))
    changes = [(old, new) for old, new in zip(last, guess, strict=True) if old != new]
    moved = {old for old, _ in changes} & {new for _, new in changes}
    if moved or not clue.white or kept <= max(clue.black, len(position.kept_slots(best))):
        return None
    pegs = f"{spelled(kept)} {plural('peg', kept)} of row {row}"
    stays = "where it was" if kept == 1 else "where they were"
    right = f"only {number(clue.black)}" if clue.black else "none"
    were = "were" if clue.black > 1 else "was"
    return Remark("unmoved", f"It leaves {pegs} {stays}, and moves none. In that row, {right} {were} in place.", (row,))


def _cannot_win(position: Position, guess: Code, best: Code, keys: KeyNames) -> Remark | None:
    objection = objection_to(position.board, guess, keys)
    if not objection or not position.board.fits(best):
        return None
    text = f"This could not win: {objection.text}"
    return (
        Remark("forgot", text, (objection.row,))
        if objection.row
        else Remark("repeat" if objection.repeats else "wasted", text)
    )


def _asked_nothing(position: Position, guess: Code, keys: KeyNames) -> Remark | None:
    parts = position.parts(guess)
    if len(parts) > 1:
        return None
    certain = position.rules.clue_words(next(iter(parts)), keys)
    return Remark("wasted", f"It was certain to earn {certain}, so it showed nothing new.")
