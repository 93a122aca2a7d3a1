"""A narrower space of codes needs only a new `Rules.secrets`. Nothing may then use a symmetry or a table."""

import random
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given

from helpers import any_rules, every_code, parts_of
from pegwise import Board, RuleError, Rules, advise, assist, explain, possible_codes, remaining, review, solve
from pegwise.game.rules import choose_secret
from pegwise.solver.candidates import Candidates


class NeverRedFirst(Rules):
    @property
    def secrets(self):
        first, *others = (space := super().secrets).slots
        return replace(space, slots=(first[1:], *others))


class NorInGuesses(NeverRedFirst):
    @property
    def guesses(self):
        return replace(self.secrets, repeats=not self.distinct_guesses)


NARROWED = [kind(3, 3) for kind in (NeverRedFirst, NorInGuesses)] + [
    NeverRedFirst(3, 3, exact_clues=True),
    NorInGuesses(3, 4, repeats=False, distinct_guesses=True),
]


@given(any_rules())
def test_a_space_lists_counts_and_numbers_the_same_codes(rules):
    for space in (rules.secrets, rules.guesses, NeverRedFirst.secrets.fget(NeverRedFirst(**vars(rules)))):
        codes = list(space)
        assert codes == [code for code in every_code(rules, True) if code in space] and len(codes) == space.size
        assert sorted(map(space.code_number, range(space.size))) == codes


def least_total(rules, codes):
    @cache
    def least(codes):
        splits = [parts_of(rules, codes, guess) for guess in rules.guesses]
        return min(
            len(codes) + sum(least(tuple(part)) for clue, part in parts.items() if clue.black < rules.pegs)
            for parts in splits
            if len(parts) > 1 or (rules.pegs, 0) in parts
        )

    return least(tuple(codes))


@pytest.mark.parametrize("rules", NARROWED, ids=range(len(NARROWED)))
def test_counts_advice_and_steps_respect_it(rules):
    chance = random.Random(1)
    assert all(choose_secret(rules, str(seed))[0] != 1 for seed in range(30))
    for rows in (0, 1, 1, 2):
        board, secret = Board(rules), chance.choice(list(rules.secrets))
        for guess in chance.sample([guess for guess in rules.guesses if guess != secret], rows):
            board = board.add(guess, rules.score(secret, guess))
        codes = [
            code for code in every_code(rules, rules.repeats) if code[0] != 1 and board.contradiction(code) is None
        ]
        advice = advise(board, seconds=60)
        assert possible_codes(board) == codes and advice.guess in rules.guesses
        assert advice.basis == "proof" and advice.expected == pytest.approx(least_total(rules, codes) / len(codes))
        assert all(fact.holds_for(code) for fact in explain(board).notes.facts() for code in codes)
        assert assist(board).remaining == len(codes) and len(review(board).rows) == rows


def test_no_table_or_book_is_used_and_solve_refuses():
    classic = Board(NorInGuesses())
    assert remaining(classic) == 1080 and advise(classic, seconds=0.01).basis == "estimate"
    advice = advise(Board(NorInGuesses(5, 8, 12)), seconds=0.01)
    assert advice.basis == "estimate" and advice.guess[0] != 1
    assert Candidates(classic).certainties()[0].slots[0] == 0
    with pytest.raises(RuleError, match="may not have red in slot 1"):
        classic.add((1, 2, 3, 4), (0, 0))
    with pytest.raises(RuleError, match="every colour may stand in every slot"):
        solve(classic, "knuth")
