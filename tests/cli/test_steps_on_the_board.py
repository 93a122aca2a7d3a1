"""Hints and worked solutions on a redrawn board, where what they speak of is picked out."""

import json
import re
import sys

import pytest

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals of this kind.", allow_module_level=True)

from helpers import board_of
from pegwise import explain
from terminal import Terminal

pytestmark = pytest.mark.slow

ONWARD = "type back, notes or done:"


def pointed_at(you):
    return [int(number) for number in re.findall(r"(\d+)>", you.text)]


def lit(you):
    cells = (you.screen.buffer[y][x] for y in range(you.screen.lines) for x in range(you.screen.columns))
    return "".join(cell.data for cell in cells if cell.reverse)


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_hint_picks_out_its_row_and_then_its_pegs_and_key_pegs(home, monkeypatch, no_color):
    monkeypatch.setenv("NO_COLOR", no_color)
    with Terminal(home, "play", "--seed", "2027-01-01", columns=80) as you:
        you.answers("Guess 1 of 10:", "6666")
        you.answers("Guess 2 of 10:", "1144")
        you.answers("Guess 3 of 10:", "look")
        you.is_asked("Type hint for the step.\nGuess 3 of 10:")
        assert pointed_at(you) == [2] and lit(you) == ""
        you.answers("Guess 3 of 10:", "hint")
        you.is_asked("for all.\nGuess 3 of 10:")
        assert pointed_at(you) == [2] and lit(you) == "●1●1◆4◆4····0 black, 0 white"
        you.answers("Guess 3 of 10:", "2222")
        you.is_asked("Guess 4 of 10:")
        assert pointed_at(you) == [] and lit(you) == ""
        you.answers("Guess 4 of 10:", "step 1")
        you.sees("Step 1:")
        assert pointed_at(you) == [2]


@pytest.mark.parametrize("solved", [True, False])
def test_a_puzzles_solution_is_gone_through_on_its_board(home, pegwise, solved):
    puzzle = json.loads(pegwise("puzzle", "--seed", "a", "--json").stdout)
    solution = explain(board_of(*("{guess} {black} {white}".format(**row) for row in puzzle["rows"])))
    with Terminal(home, "puzzle", "--seed", "a", columns=80) as you:
        you.answers(":", puzzle["answer"] if solved else "give up")
        you.answers("See the worked solution? [y/N]", "y")
        for number, step in enumerate(solution.steps, 1):
            you.is_asked(f"Step {number} of {len(solution.steps)}. Press Enter to go on, or {ONWARD}")
            assert f"Step {number}:" in you.text and set(step.rows) <= set(pointed_at(you))
            you.answers(ONWARD, "")
        you.is_asked("Another puzzle? [y/N]")
        assert solution.conclusion.partition("{")[0] in " ".join(you.text.split()) and not pointed_at(you)


def test_why_can_go_back_and_gives_way_to_the_next_row(home):
    with Terminal(home, "assist", columns=80) as you:
        you.answers("Row 1:", "1144 0 0")
        you.answers("Row 2:", "2222 1 0")
        you.answers("Row 3:", "why")
        for typed, number in [("", 2), ("back", 1)]:
            you.answers(ONWARD, typed)
            you.sees(f"Step {number} of")
        you.answers(ONWARD, "notes")
        you.sees("▲2   ? ? ? ? 0 to 4")
        you.sees("Step 1 of")
        assert "Best guess" not in you.text
        you.answers(ONWARD, "3333 1 0")
        you.is_asked("Row 4:")
        assert "Best guess" in you.text and "Step" not in you.text


def test_enter_turns_a_long_steps_pages_before_it_goes_on(home, pegwise):
    pegwise("assist", stdin="2222 1 0\n2111 1 0\n")
    with Terminal(home, "assist", columns=24, lines=8) as you:
        you.answers("Row 3:", "why")
        you.sees("Step 1:")
        you.sees("(Press Enter for")
        you.process.sendline("")
        you.waits_until(lambda: "Step 1:" not in you.text and you.text.replace("\n", "").endswith("done:"))
        assert "Step 1 of" in you.text
