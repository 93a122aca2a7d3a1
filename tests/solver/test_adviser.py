"""The adviser against the engine, its shipped tables, and its independence of the clock, the cache and Numba."""

import json
import os
import random
import subprocess
import sys
from dataclasses import asdict, replace

import httpx2
import numpy as np
import pytest
from hypothesis import assume, given, settings

import make_tables
from helpers import Server, ask, board_of, code, environment, positions, send
from pegwise import PRESETS, Board, Rules, advise, assist, possible_codes, remaining, review, split, write_game
from pegwise.solver.advice import best_guess, clue_table, guesses, tables
from pegwise.solver.advice.grading import grade
from pegwise.solver.candidates import Candidates
from pegwise.solver.packed import pack
from pegwise.solver.strategy import EVERY_GUESS

SUPER, BULLS_AND_COWS = PRESETS["super"], PRESETS["bulls-and-cows"]


def random_guess(rules, chance):
    """As often as not a poor one, with few colours."""
    if not rules.guesses.repeats:
        return tuple(chance.sample(rules.palette, rules.pegs))
    colours = chance.sample(rules.palette, min(len(rules.palette), chance.choice([1, 2, 3, 9, 9, 9])))
    return tuple(chance.choices(colours, k=rules.pegs))


def random_position(rules, rows, chance):
    board = Board(rules)
    (secret,) = Candidates(board).sample(1, chance)
    for _ in range(rows):
        if (guess := random_guess(rules, chance)) != secret:
            board = board.add(guess, rules.score(secret, guess))
    return board


def classic_position(chance):
    rules = chance.choice([Rules(), Rules(colours=5, blanks=True), *make_tables.CLASSIC])
    return random_position(rules, chance.choice([1, 2, 2, 2, 3, 3, 3, 4]), chance)


def engines_total(board, *among):
    """The least total, if the first guess is one of those given, or any."""
    from pegwise.solver.engine.searcher import Searcher

    searcher = Searcher(board, EVERY_GUESS, np.zeros(1, np.int64))
    return searcher.best_among(np.array([pack(guess) for guess in among], np.int64))[0]


def assert_proved_as_by_the_engine(board, guess):
    left, advice, winner, graded = remaining(board), advise(board), advise(board, to_win=True), grade(board, guess)
    least = engines_total(board)
    assert (advice.basis, winner.basis, graded.exact) == ("proof", "proof", True), board
    assert advice.expected * left == pytest.approx(least) and engines_total(board, advice.guess) == least
    assert board.fits(winner.guess) and winner.expected * left == pytest.approx(engines_total(board, winner.guess))
    if left < 300:
        assert winner.expected * left == pytest.approx(engines_total(board, *possible_codes(board)))
    wasted = len(split(board, guess)) == 1 and not board.fits(guess)
    assert graded.expected * left == pytest.approx(least + left if wasted else engines_total(board, guess))
    for option in graded.options if board.rows_left > 4 else ():
        assert option.expected * left == pytest.approx(engines_total(board, option.guess))


def forget():
    for remembered in (best_guess.lowest_mean, clue_table.clue_table_of, guesses.splits_of, best_guess.prove):
        remembered.cache_clear()
    tables._look_up.cache_clear()


@pytest.mark.slow
def test_the_classic_board_is_proved_throughout():
    chance = random.Random(0)
    for board in (classic_position(chance) for _ in range(300)):
        assert_proved_as_by_the_engine(board, random_guess(board.rules, chance))


@pytest.mark.slow
@pytest.mark.parametrize("rules", [Rules(colours=7), Rules(blanks=True), BULLS_AND_COWS], ids=lambda rules: rules.title)
def test_the_second_row_is_proved_as_the_engine_would(rules):
    chance = random.Random(1)
    for board in (random_position(rules, 1, chance) for _ in range(5)):
        assert_proved_as_by_the_engine(board, random_guess(rules, chance))


@pytest.mark.parametrize("rules", [Rules(colours=7), Rules(blanks=True), BULLS_AND_COWS], ids=lambda rules: rules.title)
def test_the_tables_have_every_second_row(rules):
    chance = random.Random(2)
    for opener in (random_guess(rules, chance) for _ in range(6 if rules.repeats else 1)):
        for board in (Board(rules).add(opener, clue) for clue in split(Board(rules), opener)):
            assert advise(board, seconds=0).basis == "proof" and grade(board, random_guess(rules, chance)).exact


@pytest.mark.slow
@settings(max_examples=60)
@given(positions(most_guesses=130))
def test_a_proof_is_the_engines_under_any_rules(board):
    advice = advise(board, seconds=60)
    assume(board.rows_left)
    assert advice.basis == "proof" and advice.expected * remaining(board) == pytest.approx(engines_total(board))


@pytest.mark.slow
def test_a_proof_from_a_sample_of_the_guesses_is_the_engines():
    rules, chance, proofs = Rules(6, 8), random.Random(3), 0
    for _ in range(8):
        board = random_position(rules, 5, chance)
        if 2 < remaining(board) < 15 and (advice := advise(board)).basis == "proof":
            assert advice.expected * remaining(board) == pytest.approx(engines_total(board))
            proofs += not clue_table.clue_table_of(board).complete
    assert proofs >= 2


@pytest.mark.slow
def test_an_estimate_can_be_reached_and_loses_little():
    chance = random.Random(4)
    boards = [board for _ in range(12) if 100 < remaining(board := random_position(BULLS_AND_COWS, 2, chance)) < 400]
    estimates = [(board, advise(board)) for board in boards]
    assert sum(advice.basis == "estimate" for _, advice in estimates) >= 3
    for board, advice in estimates:
        total = engines_total(board, advice.guess)
        assert total <= round(advice.expected * remaining(board)) and total <= 1.01 * engines_total(board)


def test_it_has_the_published_classic_totals():
    assert advise(Board(), seconds=0).expected == 5625 / 1296
    assert advise(Board(), "knuth", seconds=0).guess == code("1122")
    graded = grade(Board(), code("1122"))
    assert graded.exact and graded.expected == 5702 / 1296 and graded.options[0].guess == code("1123")


@pytest.mark.parametrize(
    ("rules", "opener", "total"),
    [
        (Rules(colours=5), "1123", 2463),
        (Rules(colours=7), "1123", 11_228),
        (Rules(blanks=True), "0012", 11_228),
        (Rules(colours=8), "1234", 20_471),
        (BULLS_AND_COWS, "1234", 26_274),
    ],
)
def test_the_shipped_openers_have_the_published_totals(rules, opener, total):
    advice, graded = advise(Board(rules), seconds=0), grade(Board(rules), code("5432"))
    assert (advice.guess, advice.basis, advice.expected) == (code(opener), "proof", total / rules.size)
    assert graded.exact and graded.best_expected == advice.expected
    assert len(graded.options) == (1 if rules.distinct_guesses else 3)


@pytest.mark.slow
def test_the_classic_table_has_every_large_position_that_is_met():
    chance = random.Random(1)
    large = [board for _ in range(3000) if remaining(board := classic_position(chance)) > tables.SMALL]
    assert len(large) > 500
    assert [board for board in large if tables.least_total(board.rules, Candidates(board).packed) is None] == []


@pytest.mark.slow
def test_the_tables_are_what_the_script_makes():
    """Making all of them takes minutes, so this makes the entries of some positions."""
    chance = random.Random(2)
    boards = [board for _ in range(60) if remaining(board := classic_position(chance)) > tables.SMALL]
    for board in [*boards, board_of("1123 2 0", rules=Rules(colours=7))]:
        table = tables.load_table(tables.table_name(board.rules))
        index = table.keys.tolist().index(make_tables.key_of(board))
        own = slice(start := int(table.counts[:index].sum()), start + int(table.counts[index]))
        made = make_tables.leaders_of if tables.is_classic(board.rules) else make_tables.every_guess_of
        assert list(zip(table.leaders[own].tolist(), table.totals[own].tolist(), strict=True)) == made(board)


def test_a_position_that_the_table_lacks_is_searched(monkeypatch):
    board = board_of("1122 1 0", "1344 0 1")
    with_the_table = advise(board), grade(board, code("3526"))
    assert remaining(board) > tables.SMALL
    forget()
    monkeypatch.setattr(tables, "load_table", lambda name: None)
    assert (advise(board), grade(board, code("3526"))) == with_the_table
    forget()


@pytest.mark.parametrize(
    "rules", [Rules(colours=7, repeats=False), Rules(colours=7, per_slot=True), Rules(colours=8, exact_clues=True)]
)
def test_other_rules_do_not_borrow_the_tables(rules):
    assert advise(Board(rules), seconds=0.01).basis == "estimate"


def test_it_opens_the_super_board_from_the_book():
    assert advise(Board(SUPER)).basis == "book"
    assert advise(Board(replace(SUPER, per_slot=True)), seconds=0.01).basis == "estimate"


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        Rules(5, 8, rows=30),
        Rules(6, 10, rows=30, per_slot=True),
        Rules(6, 8, rows=30, exact_clues=True),
        Rules(7, 9, rows=30, repeats=False, distinct_guesses=True),
    ],
    ids=lambda rules: rules.title,
)
def test_its_estimates_break_a_code_on_a_large_board(rules):
    board, secret = Board(rules), possible_codes(Board(rules), 1, rules.size // 3)[0]
    assert not grade(board, secret).exact
    while not board.solved:
        assert board.rows_left and board.fits(advise(board, seconds=0.02, to_win=True).guess)
        guess = advise(board, seconds=0.05).guess
        board = board.add(guess, rules.score(secret, guess))


def test_more_effort_turns_an_estimate_into_a_proof():
    board = board_of("1123 1 1", "4456 1 1", rules=Rules(colours=7))
    assert [advise(board, seconds=seconds).basis for seconds in (0, 0.002, 60)] == ["estimate", "estimate", "proof"]


@pytest.mark.parametrize("seed", range(3))
def test_an_answer_does_not_depend_on_what_was_asked_before(seed):
    chance = random.Random(seed)
    board = random_position(replace(BULLS_AND_COWS, rows=6), 2, chance)
    tried = [random_guess(board.rules, chance) for _ in range(2)]
    questions = [
        lambda: advise(board),
        lambda: advise(board, to_win=True),
        *(lambda g=g: grade(board, g) for g in tried),
    ]
    alone = [forget() or question() for question in questions]
    forget()
    assert [question() for question in reversed(questions)] == alone[::-1]


def test_the_hint_is_never_graded_below_another_estimate():
    board = board_of("11234 1 1", "25566 0 2", rules=SUPER)
    graded = grade(board, advise(board).guess)
    assert not graded.exact and graded.expected == graded.best_expected


def test_a_heuristic_of_ones_own_agrees_with_its_named_twin():
    board = board_of("1123 1 1", rules=Rules(colours=7))
    assert advise(board, max) == advise(board, "knuth") != advise(board, lambda sizes: -max(sizes))
    assert len(split(board, advise(board, lambda sizes: -max(sizes)).guess)) > 1


@pytest.fixture
def no_numba(tmp_path, monkeypatch):
    """In every process that the test starts, and in theirs, importing Numba fails and leaves a trace."""
    trace = tmp_path / "numba-was-imported"
    (tmp_path / "numba.py").write_text(f"open({str(trace)!r}, 'w').close()\nraise ImportError")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")])))
    yield
    assert not trace.exists()


@pytest.mark.slow
def test_the_server_a_pipe_and_the_library_agree_and_none_loads_numba(no_numba, pegwise_process, home):
    board = board_of("12345 1 2", "11267 1 1", "38415 0 2", rules=SUPER)
    expected = [(row.best_guess, row.loss) for row in review(board).rows], assist(board).suggestions[0].guess

    options = ("-", "--preset", "super", "--json")
    rows = json.loads(pegwise_process("review", *options, stdin=write_game(board)).stdout)["rows"]
    assert [(code(row["best_guess"]), row["loss"]) for row in rows] == expected[0]

    with Server(home) as server, httpx2.Client(base_url=server.url, timeout=240) as client:
        view = client.post("/api/games", json={"kind": "assist", "rules": asdict(SUPER)}).json()
        view = send(client, view, type="amend", board=asdict(board)).json()
        rows = client.get(f"/api/games/{view['id']}/review").json()["review"]["rows"]
        suggested = client.get(f"/api/games/{view['id']}/assistance").json()["suggestions"][0]["guess"]
        assert ([(tuple(row["best_guess"]), row["loss"]) for row in rows], tuple(suggested)) == expected
        view = client.post("/api/games", json={"kind": "maker", "rules": {"pegs": 5}, "in_mind": True}).json()
        assert ask(client, view, "computer").json()["round"]["waiting"]

    script = (
        "from pegwise import Board, Rules, advise, evaluate, possible_codes;"
        "rules = Rules(3, 5); advise(Board(rules), max);"
        "evaluate(lambda board: possible_codes(board, 1)[0], rules, sample=5)"
    )
    subprocess.run([sys.executable, "-c", script], env=environment(home), check=True)
