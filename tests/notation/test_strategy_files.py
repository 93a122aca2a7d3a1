"""`solve` and `verify`."""

import errno
import gzip
import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

from helpers import PEGWISE, environment
from pegwise import NotationError, PegwiseError, Rules, solve
from pegwise.notation.strategies import as_games, as_json, read_strategy
from pegwise.solver.verify import verify

TINY = Rules(2, 2)
GOOD = "secret\tguesses\n11\t11\n12\t11 12\n21\t11 12 21\n22\t11 22\n"


def verdict_on(text, rules=TINY):
    return verify(*read_strategy(text, rules))


@pytest.mark.slow
def test_saved_strategies_verify(pegwise, tmp_path):
    games, tree, drawing = (tmp_path / name for name in ("games.tsv.gz", "tree.json", "tree.dot"))
    report = json.loads(pegwise("solve", "--games", games, "--tree", tree, "--graphviz", drawing, "--json").stdout)
    assert (report["total"], report["opener"], report["proven"]) == (5801, "1122", False)
    assert "4462\t1122 1344 3135 4426 4462\n" in gzip.decompress(games.read_bytes()).decode()
    assert 'n -> n_1b0w [label="1b 0w"]' in drawing.read_text()
    for saved in (games, tree):
        assert json.loads(pegwise("verify", saved, "--json").stdout).items() >= {"total": 5801, "worst": 5}.items()


@pytest.mark.slow
def test_compare(pegwise):
    table = pegwise("solve", "--compare").stdout
    assert all(total in table for total in ("7,471", "5,801", "5,696", "5,722", "5,668"))


@pytest.mark.parametrize("rules", [Rules(2, 12), Rules(2, 3, symbols=("+", "up", "@x")), Rules(3, 2, blanks=True)])
@pytest.mark.parametrize("writer", [as_games, as_json])
def test_any_symbols_survive_and_stay_text(rules, writer):
    text = "".join(writer(rules, solve(rules, "knuth").games()))
    assert verdict_on(text, rules).valid
    assert not any(cell.startswith(("+", "@")) for line in text.splitlines() for cell in line.split("\t"))


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\t", ";"),
        lambda text: text.replace("\t", ","),
        lambda text: "My strategy\n\n" + text + "\t\n# done\n",
        lambda text: text.partition("\n")[2],
    ],
)
def test_ordinary_differences_do_not_matter(change):
    assert verdict_on(change(GOOD)) == verdict_on(GOOD)
    assert verdict_on(GOOD).total == 8


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("11 12 21", "11 21", "Line 4: guess 2 is 21, but line 3 plays 12 after the same clues"),
        ("11 12 21", "11 12", "Line 4: the game for 21 ends before"),
        ("11 22", "11 22 22", "Line 5: the game for 22 goes on"),
        ("22\t11 22\n", "", "no game for 1 secret, of which the first is 22"),
        ("22\t11 22", "11\t11", "Line 5: the secret 11 has a game already"),
    ],
)
def test_a_wrong_strategy_is_told_where(old, new, fault):
    verdict = verdict_on(GOOD.replace(old, new))
    assert not verdict.valid and fault in verdict.fault


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GOOD.replace("11 12 21", "11 13 21"), "Line 4: There is no colour"),
        (GOOD.replace("12\t11 12", "12"), "Line 3"),
        ("", "Line 1"),
        ('{"rules": {},\n oops', "Line 2"),
        ('{"rules": {}, "tree": []}', "At tree"),
        ('{"a":' * 100_000, "rules"),
    ],
    ids=range(6),
)
def test_a_malformed_file_gets_its_place(text, cause):
    with pytest.raises(NotationError, match=cause):
        verdict_on(text)


@pytest.mark.parametrize(
    ("text", "cause"), [('{"rules": {"pegs": "3"}}', "not '3'"), ('// saved on Tuesday\n{"rules": {}}', "first brace")]
)
def test_json_that_was_edited_is_told_why(text, cause):
    with pytest.raises(PegwiseError, match=cause):
        list(read_strategy(text, TINY)[1])


def test_a_number_too_long_for_python_to_read():
    with pytest.raises(NotationError, match="A JSON strategy holds"):
        read_strategy('{"rules": {"pegs": ' + "9" * 5000 + "}}", TINY)


def test_exit_statuses(pegwise, tmp_path):
    board = ("--pegs", 2, "--colours", 2)
    pegwise("verify", "-", *board, stdin=GOOD.encode("utf-16"))
    assert "Line 4" in pegwise("verify", "-", *board, stdin=GOOD.replace("11 12 21", "11 21"), status=1).stderr
    assert "No such file" in pegwise("verify", tmp_path / "absent", status=2).stderr
    assert "Cannot write" in pegwise("solve", "--games", tmp_path / "absent" / "games.tsv", status=2).stderr


def test_a_folder_that_refuses_is_tried_once(pegwise, tmp_path, monkeypatch):
    """As on Windows, where the folder looks writable, and `tempfile` would try one name after another."""
    tries, really_open = [], os.open

    def refusing(path, *arguments, **options):
        if str(tmp_path) not in str(path):
            return really_open(path, *arguments, **options)
        tries.append(path)
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(os, "open", refusing)
    assert "Permission denied" in pegwise("solve", "--games", tmp_path / "games.tsv", status=2).stderr
    assert [Path(path).suffix for path in tries] == [".partial"]


@pytest.mark.slow
def test_a_job_of_hours_says_so_and_stops_at_ctrl_c(home):
    command = [*PEGWISE, "solve", "--pegs", "8", "--colours", "8", "--threads", "1"]
    with subprocess.Popen(command, env=environment(home), stderr=subprocess.PIPE, text=True) as process:
        try:
            assert "hours" in process.stderr.readline()
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(3)
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
        finally:
            process.kill()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions.")
def test_a_file_that_is_replaced_keeps_its_permissions_and_its_neighbours(pegwise, tmp_path):
    (folder := tmp_path / "out").mkdir()
    (folder / "games.json").touch(0o600)
    (folder / "games.json.partial").write_text("mine")
    pegwise("stats", "--export", folder / "games.json")
    assert (folder / "games.json").stat().st_mode & 0o777 == 0o600 and (folder / "games.json").read_text()
    assert len(list(folder.iterdir())) == 2 and (folder / "games.json.partial").read_text() == "mine"


def test_a_strategy_on_standard_output_has_it_to_itself(pegwise, tmp_path):
    tiny = ["solve", "--pegs", "2", "--colours", "3", "--games"]
    pegwise(*tiny, tmp_path / "games.tsv")
    assert pegwise(*tiny, "-").stdout == (tmp_path / "games.tsv").read_text()
