"""Checkpoints."""

import json
import random
import re
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest

from helpers import PEGWISE, environment
from pegwise import NoStrategyError, PegwiseError, Rules, solve
from pegwise.notation.strategies import StrategyGame
from pegwise.solver.verify import verify
from processes import WITH_SIGNALS, started, wait_for_lines

FIXTURES = Path(__file__).parents[1] / "fixtures"
TINY = Rules(3, 3)


class Counting(ThreadPoolExecutor):
    submitted = 0

    def submit(self, *job):
        self.submitted += 1
        return super().submit(*job)


@pytest.mark.parametrize("options", [{"strategy": "optimal"}, {"strategy": "beam", "width": 3}])
def test_resuming_redoes_only_what_was_not_finished(tmp_path, options):
    path = tmp_path / "checkpoint"
    with Counting(1) as whole, Counting(1) as rest:
        expected = solve(Rules(), executor=whole, threads=1, checkpoint=path, **options)
        lines = path.read_text().split("\n")
        path.write_text("\n".join([*lines[:21], lines[21][:-9]]))
        resumed = solve(Rules(), executor=rest, threads=1, checkpoint=path, **options)
    assert resumed.total == expected.total and 0 < rest.submitted <= whole.submitted - 20


def test_resuming_redoes_none_of_the_pieces_of_a_part_that_was_cut(tmp_path):
    path, rules = tmp_path / "checkpoint", Rules(colours=7)
    solve(rules, "optimal", checkpoint=path, threads=3)
    places = [json.loads(line)["place"] for line in path.read_text().split("\n")[1:]]
    assert any(len(place) > 4 for place in places)
    with Counting(1) as pool:
        assert solve(rules, "optimal", executor=pool, checkpoint=path, resume=True).total == 11_228
    assert pool.submitted == 0


def test_ctrl_c_waits_until_a_task_has_been_handed_over():
    class Interrupted(Counting):
        def submit(self, *job):
            signal.raise_signal(signal.SIGINT)
            return super().submit(*job)

    with Interrupted(1) as pool, pytest.raises(KeyboardInterrupt):
        solve(Rules(), "optimal", executor=pool)
    assert pool.submitted == 1 and signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_an_executor_is_not_passed_over_for_a_scheduler():
    with Counting() as pool, pytest.raises(PegwiseError, match="not both"):
        solve(Rules(3, 3), "optimal", executor=pool, scheduler="tcp://127.0.0.1:1")


@pytest.mark.parametrize("resume", [False, True])
@pytest.mark.parametrize(
    ("before", "after", "complaint"),
    [
        ('"colours":3', '"colours":4', "differs in its rules"),
        ('"choice of guesses":null', '"choice of guesses":"consistent"', "differs in its choice of guesses"),
        ('"limit on guesses":null', '"limit on guesses":4', "differs in its limit on guesses"),
        ("checkpoint 2", "checkpoint 3", "format that this Pegwise does not know"),
        ('"rules":', '"rules"', "first line .* is damaged"),
        ('{"format"', "my notes", "not a Pegwise checkpoint"),
    ],
)
def test_other_files_are_refused_and_left_alone(tmp_path, before, after, complaint, resume):
    path, text = tmp_path / "checkpoint", (FIXTURES / "checkpoint-3.0.jsonl").read_text().replace(before, after)
    path.write_text(text)
    with pytest.raises(PegwiseError, match=complaint):
        solve(TINY, "optimal", checkpoint=path, resume=resume)
    assert path.read_text() == text and list(tmp_path.iterdir()) == [path]


@pytest.mark.slow
@WITH_SIGNALS
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_the_command_resumes_after_ctrl_c_or_a_kill(pegwise, home, stop):
    job = ["solve", "--strategy", "optimal", "--preset", "bulls-and-cows", "--json"]
    with ExitStack() as stack:
        process = started(stack, [*PEGWISE, *job], env=environment(home), stderr=subprocess.PIPE)
        while not (kept := list(home.glob("checkpoints/*.jsonl"))):
            assert process.poll() is None
            time.sleep(0.01)
        wait_for_lines(kept[0], 5, process)
        process.send_signal(signal.Signals[stop])
        assert ("same command again" in process.communicate(timeout=60)[1]) == (stop == "SIGINT")
    assert "no checkpoint" in pegwise(*job, "--resume", "--pegs", 3, status=2).stderr
    assert json.loads(pegwise(*job, "--resume").stdout)["total"] == 26_274
    assert not kept[0].exists()


def test_the_command_goes_on_without_being_told_to(pegwise, home, caplog):
    own = home / "checkpoints" / "7eaaeeca2785e632.jsonl"
    own.parent.mkdir(parents=True)
    own.write_text((FIXTURES / "checkpoint-3.0.jsonl").read_text() + "\n[")
    done = pegwise("solve", "--pegs", 3, "--colours", 3, "--strategy", "optimal")
    assert "Total 73," in done.stdout and "Proved" in done.stdout and "Line 16 of the checkpoint" in caplog.text


def searched_again(path, rules=TINY, **options):
    """The proved total, and how many subproblems it took."""
    with Counting(1) as pool:
        built = solve(rules, "optimal", executor=pool, threads=1, checkpoint=path, **options)
    assert built.proven and verify(rules, (StrategyGame("", game[-1], game) for game in built.games())).valid
    return built.total, pool.submitted


def test_a_checkpoint_of_format_2_resumes(tmp_path, caplog):
    assert searched_again(shutil.copy(FIXTURES / "checkpoint-3.0.jsonl", tmp_path)) == (73, 0)
    assert not caplog.records


def test_a_checkpoint_from_release_1_0_keeps_its_strategies_and_is_proved_again_once(tmp_path):
    path, totals = shutil.copy(FIXTURES / "checkpoint-1.0.jsonl", tmp_path), []
    total, again = searched_again(path, resume=True, progress=lambda share, best: totals.append(best))
    assert total == totals[0] == 73 and 0 < again < searched_again(None)[1]
    assert searched_again(path) == (73, 0)


def without_checksums(text):
    """As releases 1.0 and 2.0 wrote it."""
    return re.sub(r',"checksum":"\w+"', "", text).replace("pegwise checkpoint 2", "pegwise checkpoint 1")


@pytest.mark.parametrize("written", [str, without_checksums])
def test_a_false_bound_on_the_best_opener_proves_nothing(tmp_path, written):
    """Only 1123 has a total of 5,625. With its parts' bounds raised, the next best opener would seem to win."""
    path = tmp_path / "checkpoint"
    solve(Rules(), "optimal", checkpoint=path, threads=1)
    header, *entries = map(json.loads, path.read_text().split("\n"))
    for entry in entries:
        if entry["place"][1] == 0x1123:
            entry.update(total=entry["total"] + 100, games=None)
    path.write_text(written("\n".join(json.dumps(each, separators=(",", ":")) for each in [header, *entries])))
    assert searched_again(path, Rules())[0] == 5625


@pytest.mark.parametrize("written", [str, without_checksums])
def test_no_changed_digit_changes_what_is_proved(tmp_path, written):
    path, rules, chance = tmp_path / "checkpoint", Rules(3, 4), random.Random(1)
    solve(rules, "optimal", checkpoint=path, threads=1)
    text = written(path.read_text())
    digits = [at for at in range(text.index("\n"), len(text)) if text[at].isdigit()]
    totals = [match.end() for match in re.finditer('"total":', text)]
    for at in [*totals, *chance.sample(digits, 40)]:
        path.write_text(text[:at] + chance.choice("123456789".replace(text[at], "")) + text[at + 1 :])
        assert searched_again(path, rules)[0] == 206


def test_the_lines_of_another_search_are_not_used(tmp_path):
    path, other = tmp_path / "checkpoint", tmp_path / "other"
    total, subproblems = searched_again(path)
    with pytest.raises(NoStrategyError):
        solve(TINY, "optimal", max_guesses=2, checkpoint=other)
    path.write_text("\n".join([path.read_text().split("\n")[0], *other.read_text().split("\n")[1:]]))
    assert searched_again(path) == (total, subproblems)


@pytest.mark.parametrize("name", ["checkpoint-1.0.jsonl", "checkpoint-3.0.jsonl"])
def test_malformed_lines_are_passed_over(tmp_path, name):
    """The place is that of a part with one code, 333, which packs as 819."""
    values = [
        "null",
        "7",
        "-2",
        "1e999",
        "NaN",
        "9" * 30,
        '"text"',
        "{}",
        "[]",
        "[[]]",
        "[819]",
        "[[[819]]]",
        "[[1],[]]",
    ]
    values += ["[[-1]]", "[[0,819]]", "[[819,819]]", "[[819],[819]]", "[[null]]", '[["a"]]', "[" * 100_000]
    lines = [*values, "\0\xff", '{"place":[0,274,0,0]}', '{"place":[0,274,0,0],"total":1,"games":null,"checksum":[]}']
    for value in values:
        lines.append(f'{{"place":{value},"total":1,"games":[[819]]}}')
        lines.append(f'{{"place":[0,274,0,0],"total":{value},"games":null}}')
        lines.append(f'{{"place":[0,274,0,0],"total":1,"games":{value}}}')
    header, *sound = (FIXTURES / name).read_text().split("\n")
    path = tmp_path / "checkpoint"
    path.write_text("\n".join([header, *lines, *sound]), "latin-1")
    assert searched_again(path)[0] == 73


def test_a_checkpoint_that_is_deleted_during_a_search_starts_again_whole(tmp_path):
    path, turns = tmp_path / "checkpoint", count()
    searched_again(path, progress=lambda share, best: next(turns) or path.unlink())
    assert searched_again(path)[0] == 73
