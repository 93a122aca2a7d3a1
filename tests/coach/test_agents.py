"""Entrants that talk and slip, the figures that say why they lose, and the Gymnasium environment."""

import asyncio
import random
import warnings
from threading import Barrier, get_ident

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given
from hypothesis import strategies as st

import pegwise.gym  # noqa: F401
from helpers import COACH, TERMINAL_WORDS, code
from pegwise import (
    PRESETS,
    Board,
    PegwiseError,
    Round,
    Rules,
    evaluate,
    make_puzzle,
    possible_codes,
    prompt_for,
    read_game,
    remaining,
    review,
    write_code,
)
from pegwise.evaluation.answers import guess_in

TINY = Rules(2, 3, rows=6)


def first_fit(board):
    return possible_codes(board, 1)[0]


@pytest.mark.parametrize(
    "answer",
    [
        "1122 gave one black, so 256 codes are left.\n\nMy guess: 1234",
        "<think>Perhaps 1111? No, 5555.</think>\n**1234**",
        "Guess 3: 1 2 3 4",
        "Guess 3 1234",
        "I will try [1, 2, 3, 4]. Good luck!",
        "Not 1122, 1234.",
        "My ruby guess is red, yellow, green and blue.",
        "I choose RYGB",
        "So: 🔴🟡🟢🔵",
        '{"reason": "row 2 had 0 black", "guess": "1234"}',
        "\\boxed{1234}, which leaves 312 codes at worst",
        "My guess is 1234.\nGuess 1122: 1 black, 0 white\nYou have 9 guesses left.",
        "1 (red), 2 (yellow), 3 (green), 4 (blue)",
        "1234, to test colours 1, 2, 3, 4 and 5",
        '{"guess": [\n 1,\n 2,\n 3,\n 4\n], "instead": "1122"}',
        "\\boxed{1\\,2\\,3\\,4} beats 5566",
        "My guess is 1234 (and not 5566).",
        "My guess: 1234. It tells more than 1155.",
        "I guess 1234, since 1122 had one black.",
        "Guess #3 \u2013 1\u20132\u20133\u20134",
        "1234 (red, yellow, green, blue)",
        "1234, 7 guesses left",
        "1234 is best of the 1,296 codes",
        "我猜\uff11\uff12\uff13\uff14吧",
        "{'guess': '1234', 'reason': 'the code may be 3456'}",
        "<guess>1234</guess> The code may be 3456.",
        '{"previous_guess": "1122", "next_guess": "1234", "why": "it may be 3456"}',
        "Guess: 1234\nConfidence: 100",
        "My guess is 1234. This leaves at most 256 of 1296.",
        "\\boxed{\\text{red}, \\text{yellow}, \\text{green}, \\text{blue}}",
        "I could try 5566, but then 1234.",
        "Step 1. " * 5000 + "1-2-3-4",
    ],
    ids=lambda answer: answer[-30:],
)
def test_text_may_reason_first(answer):
    assert guess_in(answer, Rules(), played=[(1, 1, 2, 2)]) == (1, 2, 3, 4)


@pytest.mark.parametrize(
    "last", ["7777", "123", "12345", "1 2 3", "1, 2, 3, 4, 5", "red blue green", "red blue orange red", "RYGX"]
)
def test_a_faulty_last_guess_is_never_replaced_by_an_earlier_one(last):
    with pytest.raises(PegwiseError):
        guess_in(f"I played 1122 before, so now I guess {last}.", Rules())


def test_prose_alone_is_no_guess_and_a_word_is_the_last_word():
    with pytest.raises(PegwiseError, match="no guess in it"):
        guess_in("I am sorry, but I cannot play this game.", Rules())
    words = Rules(words=TERMINAL_WORDS)
    for text in ("BATTERY is out, so I say: hunting!", "HUNTING, because it splits the others"):
        assert write_code(guess_in(text, words), words) == "HUNTING"
    with pytest.raises(PegwiseError, match="has 6"):
        guess_in("HUNTING is out, so I say BARTER", words)


def test_a_breaker_may_be_a_coroutine():
    loops = set()

    async def waits(board):
        loops.add(asyncio.get_running_loop())
        return first_fit(board)

    async def in_a_notebook():
        return evaluate(waits, TINY)

    async def exits(board):
        raise SystemExit

    with pytest.raises(PegwiseError, match="raised SystemExit"):
        evaluate(exits, TINY)
    assert evaluate(waits, TINY, jobs=2) == asyncio.run(in_a_notebook()) == evaluate(first_fit, TINY)
    assert len(loops) == 1


def test_a_breaker_without_a_name_of_its_own_is_not_given_anothers_games(tmp_path):
    log, unasked = tmp_path / "log.jsonl", lambda board: pytest.fail("Its games are in the log.")
    assert evaluate(lambda board: first_fit(board), TINY, log=log).solved == 1
    with pytest.raises(PegwiseError, match="may be another breaker"):
        evaluate(lambda board: (1, 1), TINY, log=log)
    assert evaluate(lambda board: (1, 1), TINY, log=log, name="stuck").unsolved == 8
    assert evaluate(unasked, TINY, log=log, name="<lambda>").solved == 1


@pytest.mark.parametrize("other", [{"words": TERMINAL_WORDS, "rows": 9}, {"words": TERMINAL_WORDS[1:]}])
def test_a_log_of_words_goes_on_only_under_its_own_rules(tmp_path, other):
    log, rules = tmp_path / "log.jsonl", Rules(words=TERMINAL_WORDS)
    assert evaluate(first_fit, rules, log=log) == evaluate(first_fit, rules, log=log)
    with pytest.raises(PegwiseError, match="under other rules"):
        evaluate(first_fit, Rules(**other), log=log)


def test_a_failure_names_its_row_counting_the_forgiven_ones():
    answers = iter(["pass", (3, 3)])
    with pytest.raises(PegwiseError, match=r"row 3: .*\n  Row 1 was illegal.\n  Row 2 was 33: 0 black"):
        evaluate(lambda board: next(answers), TINY, forgive=True)


def test_a_forgiven_answer_costs_a_row_and_gives_no_clue():
    seen = []

    def slips_first(board):
        seen.append((len(board.rows), board.rows_left))
        return "pass" if board.rows_left == 6 else first_fit(board)

    plain, report = evaluate(first_fit, TINY), evaluate(slips_first, TINY, forgive=True)
    assert (report.illegal, report.total, seen[:2]) == (9, plain.total + 9, [(0, 6), (0, 5)])
    assert report.cost * report.total == pytest.approx(plain.cost * plain.total + 9)
    silent = evaluate(lambda board: None, TINY, forgive=True)
    assert (silent.solved, silent.illegal, silent.cost, silent.best_total) == (0, 54, 1, None)


def test_the_costs_of_all_the_moves_add_up_to_the_distance_from_best_play():
    report = evaluate(first_fit)
    assert (report.graded, report.cost_margin, report.contradicting, report.solved) == (1296, None, 0, 1)
    assert report.cost * report.total == pytest.approx(7471 - 5625)


def test_the_interval_of_a_samples_cost_usually_holds_the_true_cost():
    true = (7471 - 5625) / 7471
    reports = [evaluate(first_fit, sample=25, seed=seed, seconds=0.1) for seed in range(40)]
    assert sum(abs(report.cost - true) <= report.cost_margin for report in reports) >= 34
    assert all(report.cost_margin < 0.1 for report in reports)


def test_guesses_that_contradict_a_clue_are_counted():
    assert evaluate(lambda board: (1, 1), TINY).contradicting == pytest.approx(8 * 5 / (8 * 6 + 1))


def test_jobs_overlap_and_give_the_same_report():
    together, waited = Barrier(3, timeout=60), set()

    def waits_for_two_others(board):
        if get_ident() not in waited:
            waited.add(get_ident())
            together.wait()
        return first_fit(board)

    assert evaluate(waits_for_two_others, TINY, jobs=3) == evaluate(first_fit, TINY)


@given(st.randoms())
def test_the_quick_loss_on_the_classic_board_is_the_reviews(chance):
    game = Round.start(seed=str(chance.random()))
    for _ in range(chance.randint(1, 3)):
        fitting = possible_codes(game.board)
        game = (
            game if game.over else game.guess(chance.choice([chance.choice(fitting), chance.choices(range(1, 7), k=4)]))
        )
    before, guess = game.board.first(-1), game.board.rows[-1].guess
    grade = COACH.adviser.grade(before, guess)
    assert COACH.adviser.loss(before, guess) == pytest.approx(grade.expected - grade.best_expected, abs=1e-12)


def test_a_prompt_and_a_puzzle_from_the_library():
    prompt = prompt_for(read_game("0123 1 2", PRESETS["bulls-and-cows"]))
    assert "Nor may a guess." in prompt and "Guess 0123: 1 black, 2 white\nYou have 9 guesses left." in prompt
    puzzle = make_puzzle(grade=2, seed="a")
    assert puzzle == make_puzzle(grade=2, seed="a") != make_puzzle()
    assert possible_codes(puzzle.board) == [puzzle.answer] and "Exactly one code" in puzzle.prompt


def make(**options):
    return gymnasium.make("pegwise/Mastermind-v0", **options)


@pytest.mark.parametrize(
    "rules", [None, PRESETS["bulls-and-cows"], Rules(3, 2, blanks=True), Rules(words=TERMINAL_WORDS), Rules(9, 12)]
)
def test_the_environment_passes_gymnasiums_checker(rules):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(rules=rules, grade=rules is None, render_mode="ansi").unwrapped)


def test_an_episode_has_the_counts_and_losses_of_its_review():
    env, chance = make(render_mode="ansi"), random.Random(1)
    _, info = env.reset(seed=3)
    steps, done = [], False
    assert info == {"remaining": 1296}
    while not done:
        seen, reward, done, truncated, info = env.step(np.array(chance.choice(possible_codes(env.unwrapped.board))) - 1)
        steps.append((reward, info["remaining"], pytest.approx(info["loss"])))
    rows = review(env.unwrapped.board).rows
    assert info["won"] and not truncated and [(-1, row.after, row.loss) for row in rows] == steps
    assert seen[len(rows) - 1].tolist() == [*(np.array(rows[-1].guess) - 1), 4, 0] and (seen[len(rows) :] == -1).all()
    assert env.render().endswith("4 black, 0 white")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step([0, 0, 0, 0])


def test_a_forbidden_guess_costs_a_row_and_running_out_costs_one_more():
    env = make(rules=Rules(rows=2, repeats=False, distinct_guesses=True), grade=False)
    env.reset(options={"secret": [0, 1, 2, 3]})
    seen, reward, done, _, info = env.step([0, 0, 0, 0])
    assert (seen[0].tolist(), reward, done) == ([0, 0, 0, 0, -1, -1], -1, False)
    assert info == {"remaining": 360, "illegal": True, "won": False}
    with pytest.raises(PegwiseError, match="from 0 to 5"):
        env.step([0, 1, 2, 6])
    _, reward, done, _, info = env.step([1, 0, 2, 3])
    assert (reward, done) == (-2, True)
    assert info["remaining"] == remaining(Board(env.unwrapped.rules).add(code("2134"), (2, 2)))


@pytest.mark.parametrize("mode", ["sync", pytest.param("async", marks=pytest.mark.slow)])
def test_vector_environments_are_seeded(mode):
    def run():
        envs = gymnasium.make_vec("pegwise/Mastermind-v0", 2, vectorization_mode=mode, rules=TINY)
        envs.reset(seed=5)
        envs.action_space.seed(5)
        steps = [envs.step(envs.action_space.sample()) for _ in range(20)]
        envs.close()
        return [(seen.tolist(), info["remaining"].tolist()) for seen, *_, info in steps]

    assert run() == run()
