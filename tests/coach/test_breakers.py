"""Grading someone's own breaker, in the library."""

import random
import statistics
from collections import Counter
from dataclasses import replace
from html.parser import HTMLParser
from itertools import count

import numpy as np
import pytest
from hypothesis import given, settings

import pegwise
from helpers import any_rules, board_of, every_code, parts_of, plain_candidates, positions
from pegwise import PRESETS, Board, BreakerError, Evaluation, RuleError, Rules, evaluate, possible_codes
from pegwise.evaluation import decisions
from pegwise.evaluation.games import Referee, secrets_for
from pegwise.evaluation.report import report_on
from pegwise.solver.advice.adviser import Adviser
from pegwise.solver.advice.grading import Grade, Option

TINY = Rules(2, 3)
AMPLE = 600


def first_fit(board):
    return possible_codes(board, 1)[0]


def play(breaker, rules, sample=None, seed="0"):
    return [Referee(rules).play(breaker, 1, secret) for secret in secrets_for(rules, sample, seed)]


def plainly(breaker, rules, sample=None, seconds=AMPLE):
    return report_on(play(breaker, rules, sample), rules, "0", Adviser(), seconds)


def secrets_played(rules, sample, seed):
    return sorted(game.secret for game in play(first_fit, rules, sample, seed))


@pytest.mark.slow
def test_the_first_code_that_fits_on_the_classic_board():
    report = evaluate(first_fit, Rules(), seconds=AMPLE)
    assert (report.total, report.worst, report.unsolved, report.best_total) == (7471, 9, 0, 5625)
    assert (report.mean, report.margin, report.complete) == (7471 / 1296, None, True)
    opener = report.costliest[0]
    # The best total after 1111 is 6,318.
    assert (opener.guess, opener.better, opener.games, opener.lost) == ((1, 1, 1, 1), (1, 1, 2, 3), 1296, 693)
    assert len(report.costliest) == 5 and all(decision.exact for decision in report.costliest)


@pytest.mark.slow
@settings(max_examples=25)
@given(any_rules(most_guesses=70))
def test_the_games_are_those_of_plain_play_under_any_rules(rules):
    rules, lengths = replace(rules, rows=4), Counter()
    for secret in every_code(rules, rules.repeats):
        board = Board(rules)
        while not board.solved:
            guess = plain_candidates(board)[0]
            board = board.add(guess, rules.score(secret, guess))
        lengths[min(len(board.rows), 5)] += 1
    games = play(first_fit, rules)
    assert Counter(len(game.guesses) if game.won else 5 for game in games) == lengths


@pytest.mark.parametrize(
    "rules",
    [
        Rules(3, 3),
        Rules(3, 3, rows=6, per_slot=True),
        Rules(3, 3, exact_clues=True),
        Rules(2, 4, blanks=True),
        Rules(3, 4, repeats=False, distinct_guesses=True),
        Rules(3, 4, repeats=False, rows=5),
    ],
    ids=lambda rules: rules.title,
)
def test_the_losses_add_up_to_the_gap_and_the_worst_are_listed(rules, monkeypatch):
    listed = plainly(first_fit, rules)
    monkeypatch.setattr(decisions, "LISTED", 10_000)
    every = plainly(first_fit, rules)
    assert not every.unsolved and every.costliest
    assert sum(decision.lost for decision in every.costliest) == every.total - every.best_total
    assert listed.costliest == every.costliest[:5] and listed.complete


def test_playing_the_better_guess_leaves_nothing_to_lose_however_few_the_rows():
    rules, mended = Rules(3, 3, rows=4), {}

    def breaker(board):
        return mended.get(board) or first_fit(board)

    for _ in range(20):
        report = plainly(breaker, rules)
        mended |= {decision.board: decision.better for decision in report.costliest}
    assert mended and report.total == report.best_total and not report.costliest
    assert "equals it" in repr(report)


def test_a_game_that_runs_out_of_rows_costs_more_than_any_win():
    report = plainly(lambda board: (1, 1), replace(TINY, rows=2))
    assert (report.distribution, report.unsolved, report.total, report.worst) == ((1,), 8, 1 + 8 * 3, 3)
    assert "8 games went unsolved" in str(report) and "out ####" in str(report) and "equals" not in str(report)
    never = plainly(lambda board: (1, 1), Rules(2, 3, repeats=False))
    assert (never.distribution, never.unsolved, never.mean) == ((), 6, 11)
    assert "6 games went unsolved" in never._repr_html_()


@pytest.mark.parametrize("sample", [None, 8])
def test_a_total_with_lost_games_is_not_set_beside_best_play(sample):
    """Lost games count as two guesses here, which would seem to beat best play's 21."""
    report = plainly(first_fit, replace(TINY, rows=1), sample)
    assert report.unsolved and report.total < 21 and report.best_total is None
    for shown in (repr(report), report._repr_html_()):
        assert "cannot be compared with best play" in shown and "Best play" not in shown


def test_a_loss_is_held_to_one_guess_a_game_and_can_be_printed():
    class Harsh(Adviser):
        def grade(self, board, guess):
            return Grade(3.5, 2.25, False, (Option((1, 2)),))

    assert "An estimated 9 guesses lost in 9 games" in str(report_on(play(first_fit, TINY), TINY, "0", Harsh(), AMPLE))


def test_a_random_breaker_is_asked_every_time_and_its_openers_count_by_pattern():
    chance, asked = random.Random(1), []

    def breaker(board):
        asked.append(chance.choice(possible_codes(board)) if board.rows else (chance.randint(1, 4),) * 3)
        return asked[-1]

    report = plainly(breaker, Rules(3, 4))
    assert len(asked) == report.total
    assert (report.costliest[0].board.rows, report.costliest[0].games) == ((), 64)


def test_grading_stops_when_its_effort_is_spent():
    games = play(lambda board: (1, 1), TINY)
    report = report_on(games, TINY, "0", Adviser(), 2.5 * decisions.SECONDS_FOR_ANY_GRADE)
    assert len(report.costliest) == 3 and not report.complete
    assert "time for grading ran out" in repr(report) and "time for grading ran out" in report._repr_html_()


def test_with_no_time_for_grading_nothing_is_said_to_have_lost_nothing():
    report = plainly(first_fit, TINY, seconds=0)
    for shown in (repr(report), report._repr_html_()):
        assert "ran out before any costly decision" in shown and "lost anything" not in shown


def test_a_seed_always_gives_the_same_different_secrets():
    chosen = secrets_played(Rules(), 40, "plums")
    assert len(set(chosen)) == 40
    assert chosen == secrets_played(Rules(rows=12), 40, "plums") != secrets_played(Rules(), 40, "pears")
    assert secrets_played(Rules(), 3, "0") == [(2, 5, 4, 5), (5, 1, 5, 2), (6, 3, 3, 1)]


def test_a_sample_has_a_margin_unless_it_is_everything():
    report = plainly(first_fit, Rules(3, 4), sample=11)
    lengths = [row for row, games in enumerate(report.distribution, 1) for _ in range(games)]
    # Student's t for 10 degrees of freedom, from the tables.
    assert report.margin == pytest.approx(2.228 * statistics.stdev(lengths) / 11**0.5, rel=1e-3)
    assert f"+/- {report.margin:.4f}" in str(report) and "11 of 64 secrets" in str(report)
    assert plainly(first_fit, TINY, sample=1).margin is None
    assert plainly(first_fit, TINY, sample=500) == plainly(first_fit, TINY)
    with pytest.raises(RuleError, match="1 secret or more"):
        evaluate(first_fit, sample=0)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [PRESETS["super"], Rules(6, 10, rows=20)], ids=["5x8", "6x10"])
def test_an_estimate_is_never_given_as_proved(rules):
    report = evaluate(first_fit, rules, sample=5, seconds=1)
    assert (report.games, report.best_total) == (5, None)
    opener = next(decision for decision in report.costliest if not decision.board.rows)
    assert not opener.exact and "An estimated" in str(report) and "not proved" in str(report)


@pytest.mark.slow
def test_a_shipped_total_is_known():
    assert evaluate(first_fit, PRESETS["bulls-and-cows"], sample=2, seconds=0).best_total == 26274


@pytest.mark.parametrize(
    "form",
    [
        list,
        np.array,
        lambda code: np.array(code, np.uint8),
        lambda code: tuple(np.array(code)),
        lambda code: "".join(map(str, code)),
        lambda code: f"{list(code)}\r\n",
        lambda code: [TINY.name(colour) for colour in code],
    ],
)
def test_a_code_may_come_in_any_usual_form(form):
    assert play(lambda board: form(first_fit(board)), TINY) == play(first_fit, TINY)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (None, "this is NoneType"),
        (12, "this is int"),
        ({1, 2}, "this is set"),
        ((1, 2, 3), "has 3"),
        ([], "has 0"),
        ((0, 1), "no colour 0"),
        ((1, 1), "may not repeat"),
        ((1.5, 2), "no colour 1.5"),
        ("1x", "no colour"),
        (np.ones((2, 2)), "one code"),
        ([np.ones(2), np.ones(2)], "one code"),
    ],
)
def test_an_illegal_guess_is_refused_with_its_game_and_row(answer, reason):
    rules = Rules(2, 3, repeats=False, distinct_guesses=True)
    with pytest.raises(BreakerError, match=rf"Game 2 \(secret 13\), row 2: .*{reason}.*\n  Row 1 was 12: 1 black"):
        evaluate(lambda board: answer if board.rows else (1, 2), rules)


@pytest.mark.parametrize("error", [ZeroDivisionError("oops"), SystemExit(0), RuleError("mine"), StopIteration()])
def test_the_breakers_own_exception_is_the_cause(error):
    def breaker(board):
        if board.rows:
            raise error
        return (1, 1)

    with pytest.raises(BreakerError, match=rf"secret 12\), row 2: the breaker raised {type(error).__name__}") as raised:
        evaluate(breaker, TINY)
    assert raised.value.__cause__ is error
    assert (raised.value.secret, raised.value.board) == ((1, 2), board_of("11 1 0", rules=TINY))


def test_progress_is_told_after_each_game():
    shares = []
    evaluate(first_fit, sample=4, seconds=0, progress=shares.append)
    assert shares == [0.25, 0.5, 0.75, 1]


def test_a_breaker_that_remembers_the_order_is_not_said_to_beat_best_play():
    turns, secrets = count(), every_code(TINY, True)
    assert "Only luck, or memory" in str(plainly(lambda board: secrets[next(turns)], TINY))


def test_the_notebook_draws_pegs_and_keeps_text_as_text():
    rules, tags = Rules(2, 3, symbols=("<i>", "a&b", "c")), Counter()
    report = report_on(play(lambda board: (1, 1), rules, 5, "<script>"), rules, "<script>", Adviser(), AMPLE)
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.update([tag])
    parser.feed(report._repr_html_())
    assert isinstance(report, Evaluation) and "&lt;script&gt;" in report._repr_html_()
    assert tags["tr"] == 6 and tags["svg"] >= 10 and not tags["script"] and not tags["i"]


@settings(max_examples=25)
@given(positions(most_guesses=100))
def test_split_counts_the_codes_for_each_clue(board):
    guess = every_code(board.rules, board.rules.repeats)[-1]
    parts = parts_of(board.rules, plain_candidates(board), guess)
    assert pegwise.split(board, guess) == {clue: len(part) for clue, part in parts.items()}


@pytest.mark.slow
@pytest.mark.parametrize("breaker", [first_fit, lambda b: (1, 1, 2, 2) if b.rows else (1, 2, 3, 4)])
def test_a_function_of_the_board_is_sent_to_evaluate(breaker):
    for attempt in (lambda: pegwise.solve(Rules(), breaker), lambda: pegwise.advise(Board(), breaker)):
        with pytest.raises(RuleError, match=r"pegwise\.evaluate"):
            attempt()


def test_a_strategys_name_is_sent_to_solve():
    with pytest.raises(RuleError, match="use solve"):
        evaluate("knuth")
