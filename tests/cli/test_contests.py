"""Logs, replays and ranked tables from `evaluate`, datasets of puzzles, and strategies that can be read."""

import json
import re
import shlex
import sys

import pytest

from pegwise import Board, ContradictionError, NoStrategyError, Rules, possible_codes, read_code, review, solve

TINY = ["--pegs", "2", "--colours", "3", "--rows", "6"]
ENTRANTS = """
import os, pegwise
def first(board):
    return pegwise.possible_codes(board, 1)[0]
def stubborn(board):
    return "I think it is 11" if board.rows_left > 1 else "pass"
def crashes(board):
    open("calls", "a").write(".")
    if os.path.getsize("calls") == int(os.environ.get("CRASH_AT", 0)):
        raise KeyboardInterrupt
    return first(board)
"""
ECHO = """
import sys
for line in sys.stdin:
    print(line.strip(), file=sys.stderr)
    print("oops" if line == "new\\n" else "Very well: 12", flush=True)
"""


@pytest.fixture
def evaluate(pegwise, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "entrants.py").write_text(ENTRANTS)

    def run(*arguments, **options):
        done = pegwise("evaluate", *arguments, "--json", **options)
        return done.stderr if options.get("status") else json.loads(done.stdout)

    return run


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.mark.parametrize("jobs", [1, 3])
def test_an_interrupted_run_goes_on_from_its_log_and_replays_alike(evaluate, tmp_path, jobs):
    run, log = ["entrants.py:crashes", *TINY, "--log", "log.jsonl", "--jobs", jobs], tmp_path / "log.jsonl"
    assert "run the same command again" in evaluate(*run, status=130, CRASH_AT="12")
    kept = lines_of(log)
    log.write_text(log.read_text() + '{"entrant": "entrants.py:crashes", "rules": "2,3')
    (tmp_path / "calls").unlink()
    whole = evaluate("entrants.py:first", *TINY)
    assert kept and evaluate(*run) == whole and whole["complete"]
    assert [game["guesses"] for game in lines_of(log)[: len(kept)]] == [game["guesses"] for game in kept]
    assert len(lines_of(log)) == 9 and '"loss": null' not in log.read_text()
    calls = (tmp_path / "calls").stat().st_size if len(kept) < 9 else 0
    assert calls == whole["total"] - sum(len(game["guesses"]) for game in kept)
    assert evaluate("--replay", log) == whole


def test_going_on_fills_in_the_losses_that_were_cut_short(evaluate, tmp_path):
    run, log = ["entrants.py:first", *TINY, "--log", "log.jsonl"], tmp_path / "log.jsonl"
    evaluate(*run)
    whole = log.read_text()
    log.write_text(re.sub('"loss": [^,}]+', '"loss": null', whole, count=5))
    evaluate(*run)
    assert log.read_text() == whole


def test_a_logs_rows_have_the_clues_and_losses_of_a_review(evaluate, tmp_path):
    evaluate("entrants.py:first", "--sample", 1, "--log", "log.jsonl")
    (game,) = lines_of(tmp_path / "log.jsonl")
    board = Board()
    for guess in map(read_code, game["guesses"]):
        board = board.add(guess, board.rules.score(read_code(game["secret"]), guess))
    expected = [(row.black, row.white, pytest.approx(row.loss)) for row in review(board).rows]
    assert [(row["black"], row["white"], row["loss"]) for row in game["rows"]] == expected


@pytest.mark.parametrize(("text", "options"), [("my notes\n", TINY), ("my notes", TINY), (None, [])])
def test_a_file_that_is_not_this_runs_log_is_left_as_it_is(evaluate, tmp_path, text, options):
    evaluate("entrants.py:first", *TINY, "--log", "log.jsonl")
    before = text or (tmp_path / "log.jsonl").read_text()
    (tmp_path / "log.jsonl").write_text(before)
    assert "Line 1" in evaluate("entrants.py:first", *options, "--log", "log.jsonl", status=2)
    assert (tmp_path / "log.jsonl").read_text() == before


def test_games_from_anywhere_are_graded(evaluate):
    games = [
        {"secret": "4462", "guesses": ["1122", "blue blue pink yellow"], "model": "any"},
        {"secret": [1, 1, 1, 1], "guesses": [[1, 1, 2, 2], 3333, "nonsense"]},
    ]
    text = "\ufeff" + "\r\n\r\n".join(map(json.dumps, games))
    assert "Line 3" in evaluate("--replay", "-", stdin=text, status=2)
    report = evaluate("--replay", "-", "--forgive", stdin=text)
    assert (report["games"], report["total"], report["illegal"], report["solved"]) == (2, 13, 1, 0.5)
    assert report["best_total"] is None and report["contradicting"] == 0.25


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"secret": "1111"', "whole line"),
        ('{"secret": "1111", "guesses": "1111"}', '"guesses"'),
        ('{"secret": "7777", "guesses": []}', "colour"),
        ('{"secret": "1111", "guesses": ["1111", "2222"]}', "Guess 1 wins"),
        (json.dumps({"secret": "1111", "guesses": ["2222"] * 11}), "--rows"),
        ('{"secret": "1111", "guesses": ["1122"], "rows": [{"black": 2, "white": 2}]}', "2 black, 0 white"),
        ("[" * 100_000, "whole line"),
    ],
    ids=range(7),
)
def test_a_bad_line_is_refused_by_its_number(evaluate, line, cause):
    refusal = evaluate("--replay", "-", stdin='{"secret": "1111", "guesses": ["1111"]}\n' + line, status=2)
    assert refusal.startswith("Line 2") and cause in " ".join(refusal.split())


def test_several_entrants_are_ranked_and_their_log_gives_the_same_table(evaluate, pegwise):
    run = ["entrants.py:stubborn", "entrants.py:first", *TINY, "--forgive", "--log", "all.jsonl"]
    first, second = evaluate(*run)["entrants"]
    assert (first["rank"], first["name"], second["rank"], second["illegal"]) == (1, "entrants.py:first", 2, 8)
    table = pegwise("evaluate", *run, COLUMNS="120").stdout
    assert table == pegwise("evaluate", "--replay", "all.jsonl", COLUMNS="120").stdout
    assert table.splitlines()[2].split()[:3] == ["1", "entrants.py:first", "100%"]


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_program_is_told_of_its_illegal_answer(pegwise_process, jobs):
    program = shlex.join([sys.executable, "-c", ECHO])
    done = pegwise_process("evaluate", "--program", program, *TINY, "--forgive", "--jobs", jobs, "--json")
    assert json.loads(done.stdout)["illegal"] == done.stderr.count("illegal\n") == done.stderr.count("new\n") == 9


@pytest.mark.slow
def test_a_dataset_has_different_puzzles_of_each_grade_with_their_steps(pegwise_process, pegwise):
    text = pegwise_process("puzzle", "--count", 8, "--dataset", "-", "--seed", "a").stdout
    puzzles = list(map(json.loads, text.splitlines()))
    assert [each["grade"] for each in puzzles] == [1, 2, 3, 4] * 2 and len({each["prompt"] for each in puzzles}) == 8
    for each in puzzles:
        board = Board()
        for row in each["rows"]:
            board = board.add(read_code(row["guess"]), (row["black"], row["white"]))
            assert f"{row['guess']}: {row['black']} black, {row['white']} white" in each["prompt"]
        assert possible_codes(board) == [read_code(each["answer"])] and each["steps"][0]["text"]
    again = json.loads(pegwise("puzzle", "--json", "--seed", puzzles[1]["seed"], "--grade", 2).stdout)
    assert again.items() <= puzzles[1].items()
    few = pegwise_process("puzzle", "--count", 99, "--dataset", "-", "--pegs", 2, "--colours", 2, "--grade", 1)
    assert f"only {len(few.stdout.splitlines())} different puzzles" in few.stderr


@pytest.mark.slow
def test_the_least_worst_case_and_then_the_least_total(pegwise, home, tmp_path):
    found = json.loads(pegwise("solve", "--objective", "worst", "--json").stdout)
    assert (found["worst"], found["total"], found["proven"]) == (5, 5626, True)
    assert not list(home.glob("checkpoints/*"))
    assert "optimal and beam" in pegwise("solve", "--objective", "worst", "--strategy", "knuth", status=2).stderr
    with pytest.raises(NoStrategyError) as none:
        solve(Rules(), "optimal", objective="worst", max_guesses=4, checkpoint=tmp_path / "[a]")
    assert none.value.proven
    assert solve(Rules(), "optimal", objective="worst", checkpoint=tmp_path / "[a]", resume=True).total == 5626


@pytest.mark.slow
def test_a_strategy_can_be_walked():
    strategy = solve(Rules(), "knuth")
    for game in list(strategy.games())[::50]:
        rest = strategy
        for guess in game[:-1]:
            assert rest.opener == guess
            rest = rest.after(Rules().score(game[-1], guess))
        assert rest.opener == game[-1] and rest.clues[4, 0] == 1
    assert strategy.clues[1, 0] == sum(strategy.after((1, 0)).distribution) == 256
    assert "256 codes. Play" in strategy.after((1, 0))._repr_html_()
    with pytest.raises(ContradictionError):
        strategy.after((3, 1))


def test_a_list_of_numbers_is_read_as_the_boards_own_digits(evaluate):
    game = json.dumps({"secret": "0123", "guesses": [[4, 5, 6, 7], [0, 1, 2, 3]]})
    assert evaluate("--replay", "-", "--preset", "bulls-and-cows", stdin=game)["solved"] == 1


def test_each_entrant_imports_its_own_neighbours(evaluate, tmp_path):
    for pupil, answer in (("ann", "pegwise.possible_codes(board)[0]"), ("bob", "'11'")):
        (tmp_path / pupil).mkdir()
        (tmp_path / pupil / "mine.py").write_text("from homework import breaker")
        (tmp_path / pupil / "homework.py").write_text(f"import pegwise\ndef breaker(board): return {answer}")
    entrants = evaluate("ann/mine.py:breaker", "bob/mine.py:breaker", *TINY)["entrants"]
    assert [entrant["unsolved"] for entrant in entrants] == [0, 8]


def test_the_log_of_a_replay_keeps_the_answers(evaluate, tmp_path):
    game = json.dumps({"secret": "12", "guesses": ["no idea", "So: 12"]})
    evaluate("--replay", "-", *TINY, "--forgive", "--log", "log.jsonl", stdin=game)
    assert [row["answer"] for row in lines_of(tmp_path / "log.jsonl")[0]["rows"]] == ["no idea", "So: 12"]
    assert "needs a file" in evaluate("entrants.py:first", "--log", "-", status=2)
