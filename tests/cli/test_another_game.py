"""The offer of another game, which only a terminal gets."""

import json
import re
import sys

import pytest

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals of this kind.", allow_module_level=True)

from terminal import Terminal

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("way", [["--daily"], ["--seed", "plums"]])
def test_a_seeded_game_is_followed_by_an_ordinary_one(home, way):
    with Terminal(home, "play", *way, "--rows", 7) as you:
        you.answers("Guess 1 of 7:", "give up")
        you.answers("Another game? [y/N]", "y")
        you.answers("Guess 1 of 7:", "quit")
        assert you.status() == 0 and "Not this time." in you.record
        assert f"Run the same command without {way[0]} to go on." in you.text


def test_a_second_enter_starts_nothing(home):
    with Terminal(home, "play", "--seed", "2027-01-01") as you:
        you.answers("Guess 1 of 10:", "3265")
        you.answers("Review this game? [y/N]", "")
        you.answers("Another game? [y/N]", "")
        assert you.status() == 0 and you.record.count("Pegwise: Classic") == 1


def test_a_puzzle_is_followed_by_a_new_one_as_hard(home):
    with Terminal(home, "puzzle", "--grade", "1", "--seed", "plums") as you:
        you.sees("Gentle puzzle")
        you.answers(":", "give up")
        you.answers("See the worked solution? [y/N]", "")
        you.answers("Another puzzle? [y/N]", "y")
        you.sees("Exactly one code fits")
        assert "Gentle puzzle" in you.text
        you.answers(":", "quit")
        assert you.status() == 0 and re.search(r"with --seed (\w+) to go on", you.text)[1] != "plums"


def test_in_a_rematch_the_other_player_makes_first(home, pegwise):
    with Terminal(home, "match", "--players", "Ann,Bob", "--rounds", 1) as us:
        us.answers("Ann, your code (it is not shown):", "4462")
        us.answers("Bob, guess 1 of 10:", "4462")
        us.answers("A rematch? [y/N]", "y")
        us.answers("Bob, your code (it is not shown):", "1234")
        us.answers("Ann, guess 1 of 10:", "quit")
        assert us.status() == 0 and "with --players Bob,Ann to go on" in us.text
    resumed = pegwise("match", "--players", "Bob,Ann", "--rounds", 1, "--json", stdin="1234\n")
    assert json.loads(resumed.stdout)["finished"]


def test_a_pipe_is_never_asked(pegwise):
    shown = pegwise("play", "--seed", "2027-01-01", stdin="3265\ny\ny\n1122\n").stdout
    assert shown.endswith("A new best score!\n") and "[y/N]" not in shown
