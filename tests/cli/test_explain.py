"""`pegwise explain`, and `why` in the assistant where its output scrolls."""

import json
import subprocess
import sys

import pytest

from helpers import board_of, environment, plain_candidates
from pegwise.coach.reasoning.explanation import explain
from pegwise.game.words import RED_KEYS

SETTLED = ("1122 1 0", "1333 0 0", "4424 2 1", "4452 3 0", "5555 0 0", "4442 3 0")
CLASHING = ("1122 1 0", "1333 0 0", "4424 1 2", "4452 3 0")
SUPPOSING = ("1122 1 0", "1344 0 1", "3526 1 2", "1462 1 1")


def written(rows):
    return "".join(f"{row}\n" for row in rows)


def one_line(text):
    return " ".join(text.split())


def holds(fact, symbols):
    if "slot" in fact:
        return symbols[fact["slot"] - 1] in fact["colours"]
    return fact["least"] <= symbols.count(fact["colour"]) <= fact["most"]


def test_the_rows_come_first_and_then_each_step_by_number_and_name(pegwise):
    shown = pegwise("explain", "-", stdin=written(SUPPOSING)).stdout
    assert shown.startswith(" 1 ●1 ●1 ▲2 ▲2  ■···  1 black, 0 white.  line 1: 1122 1 0\n") and "{" not in shown
    steps = explain(board_of(*SUPPOSING)).steps
    for number, step in enumerate(steps, 1):
        assert f"Step {number}: {step.in_full}" in one_line(shown)
        assert all(f"- {link.in_full}" in one_line(shown) for link in step.chain)
    assert shown.count("\n  - ") == sum(len(step.chain) for step in steps) > 0


def test_the_notes_are_shown_only_where_the_code_is_not_settled(pegwise):
    settled = pegwise("explain", "-", stdin=written(SETTLED)).stdout
    assert "◆4 ◆4 ♥6 ▲2" in settled.splitlines()[-1] and "Slot 1 2 3 4" not in one_line(settled)
    open_ended = one_line(pegwise("explain", "-", stdin="1122 0 0\n").stdout)
    assert "Slot 1 2 3 4 Pegs ●1 - - - - 0 ▲2 - - - - 0 ■3 ? ? ? ? 0 to 4" in open_ended


def test_a_step_that_is_cut_short_for_json_is_printed_in_full(pegwise):
    rows = "12345678 0 8\n"
    cut = json.loads(pegwise("explain", "-", "--json", "--pegs", 8, "--colours", 8, stdin=rows).stdout)["steps"][-1]
    assert "as shown" in cut["text"]
    assert "and slot 8 is not cyan" in one_line(pegwise("explain", "-", "--pegs", 8, "--colours", 8, stdin=rows).stdout)


def test_json_has_the_rules_own_symbols_and_a_chain_only_in_a_supposition(pegwise):
    letters = str.maketrans("123456", "uvwxyz")
    rows = [row[:4].translate(letters) + row[4:] for row in SUPPOSING]
    report = json.loads(pegwise("explain", "-", "--json", "--symbols", "uvwxyz", stdin=written(rows)).stdout)
    secrets = ["".join(map(str, secret)).translate(letters) for secret in plain_candidates(board_of(*SUPPOSING))]
    plain = {"technique", "text", "counts", "facts"}
    assert {frozenset(step) for step in report["steps"]} == {frozenset(plain), frozenset(plain | {"suppose", "chain"})}
    for step in report["steps"]:
        assert step["facts"] and all(holds(fact, secret) for fact in step["facts"] for secret in secrets)
        if "suppose" in step:
            assert not any(holds(step["suppose"], secret) for secret in secrets)
            assert all(set(link) == plain for link in step["chain"]) and step["chain"][-1]["facts"] == []
    assert report["fits"] and [report["code"]] == secrets and secrets[0] in report["conclusion"]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (written(CLASHING), 1),
        ("\n1234 3 1\n", 1),
        ("1122 1 0\n1179 0 0\n", 2),
        ("My game\n1122 1 0\n", 0),
        (b"\0\xff", 2),
    ],
)
def test_bad_input_is_treated_as_in_the_assistant(pegwise, text, status):
    explained, assisted = (pegwise(name, "-", "--json", stdin=text, status=status) for name in ("explain", "assist"))
    assert explained.stderr == assisted.stderr.replace("pegwise assist", "pegwise explain") != ""
    assert explained.stdout == "" if status == 2 else json.loads(explained.stdout)["fits"] == (status == 0)


def test_red_keys_reach_the_steps(pegwise):
    shown = one_line(pegwise("explain", "-", "--red-keys", stdin=written(SETTLED)).stdout)
    steps = explain(board_of(*SETTLED), RED_KEYS).steps
    assert "1 red key peg, 0 white." in shown and all(step.text in shown for step in steps)
    assert any("red key peg" in step.text for step in steps)


@pytest.mark.slow
@pytest.mark.parametrize("rows", [SETTLED, CLASHING])
def test_it_needs_no_compiler(home, rows):
    command = [sys.executable, "-X", "importtime", "-m", "pegwise", "explain", "-"]
    done = subprocess.run(command, input=written(rows), env=environment(home), capture_output=True, text=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "Step 1" in done.stdout and "pegwise.cli" in loaded and not loaded & {"numba", "fastapi"}


@pytest.mark.parametrize(("rows", "status"), [(SETTLED, 0), (CLASHING, 1)])
def test_why_gives_the_same_steps_in_the_assistant(pegwise, rows, status):
    steps = pegwise("explain", "-", stdin=written(rows), status=status).stdout.partition("\n\n")[2]
    assert (
        steps.startswith("Step 1") and steps in pegwise("assist", stdin=written([*rows, "why"]), status=status).stdout
    )
