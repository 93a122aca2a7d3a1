"""Every sentence of the coach, read back and checked against the codes that really remain."""

import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from helpers import board_of
from pegwise import Board, Rules, review
from pegwise.coach.review.habits import HABITS
from pegwise.solver.advice.tables import is_classic
from remarks import Check, fitting, numbers_in, rows_in

BOARDS = [
    Rules(),
    Rules(),
    Rules(repeats=False),
    Rules(3, 5),
    Rules(3, 6, 5),
    Rules(per_slot=True),
    Rules(5, 3),
    Rules(3, 4, blanks=True),
]
KINDS = [
    *("wasted", "forgot", "repeat", "ruled-out", "one-colour", "unmoved", "known", "better"),
    *("solved", "sound", "question", "in-time", "narrow", "luck"),
]


EXACT_BOARDS = [
    Rules(4, 4, exact_clues=True),
    Rules(3, 5, 6, exact_clues=True),
    Rules(3, 5, repeats=False, exact_clues=True),
    Rules(3, 3, blanks=True, exact_clues=True),
]


def games(seed, count, boards):
    """Careful guesses, careless ones, and small changes to the row before."""
    chance = random.Random(seed)
    # Chance seldom gives a weak guess whose only fault is a repeat.
    if boards is BOARDS:
        yield board_of("1234 2 1", "1124 1 2", rules=Rules(repeats=False))
    for _ in range(count):
        board = Board(rules := chance.choice(boards))
        secret = chance.choice(fitting(rules, ()))
        while not board.solved and len(board.rows) < 6:
            changed = list(board.rows[-1].guess if board.rows else [chance.choice(rules.palette)] * rules.pegs)
            changed[chance.randrange(rules.pegs)] = chance.choice(rules.palette)
            openers = [(1,) * 2 + (2,) * (rules.pegs - 2), (3,) * rules.pegs]
            careful = chance.choice(fitting(chance.choice([rules, replace(rules, repeats=True)]), board.rows))
            guess = chance.choice([careful, changed, chance.choice(openers)])
            board = board.add(guess, rules.score(secret, guess))
        yield board


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_reasons_are_true_and_the_figures_add_up(seed):
    kinds = check_reviews(games(10 + seed, 160, BOARDS))
    assert set(kinds) == set(KINDS) and kinds.total() > 1500


@pytest.mark.exhaustive
def test_they_are_true_under_exact_clues_too():
    kinds = check_reviews(games(12, 160, EXACT_BOARDS))
    assert set(kinds) == set(KINDS) - {"one-colour", "unmoved"} and kinds.total() > 1000


def check_reviews(games):
    kinds = Counter()
    for game in games:
        found = review(game)
        for index, row in enumerate(found.rows):
            assert row.exact or (row.before > 40 and not is_classic(game.rules))
            assert row.loss >= 0 and row.after == len(fitting(game.rules, game.rows[: index + 1]))
            assert (row.habit is not None) == (row.verdict in ("weak", "mistake"))
            check = Check(game.first(index), row)
            for remark in row.remarks:
                if remark.text.startswith("The same habit"):
                    first, *broken = numbers_in(remark.text)
                    assert {each.habit for each in found.rows[first - 1 : index + 1]} == {remark.kind}
                    assert all(row.guess not in check.cited([number]) for number in broken)
                else:
                    check(remark)
                kinds[remark.kind] += 1
        check_headline(found)
        par, cost, luck = map(float, re.findall(r"\d+\.\d\d", found.summary)[:3])
        luck = -luck if "bad" in found.summary else luck
        assert sum(row.shown_loss for row in found.rows) == pytest.approx(cost)
        assert sum(row.shown_luck for row in found.rows) == pytest.approx(luck)
        assert all(abs(row.shown_luck - row.luck) < 0.016 for row in found.rows)
        if game.solved:
            assert found.par + found.cost - found.luck == pytest.approx(len(game.rows))
            assert par + cost - luck == pytest.approx(len(game.rows))
    return kinds


def check_headline(found):
    if not found.habit:
        assert "no habit" in found.headline and not any(row.habit for row in found.rows)
        return
    rows = [number for number, row in enumerate(found.rows, 1) if row.habit == found.habit]
    assert rows_in(found.headline) == rows
    assert found.habit_costs[found.habit] == max(found.habit_costs.values()) > 0
    assert HABITS[found.habit].instead in found.headline
