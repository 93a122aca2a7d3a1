"""What only a real terminal shows: prompts, unseen typing, and Ctrl-C."""

import sys

import pytest

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals of this kind.", allow_module_level=True)

from terminal import Terminal

pytestmark = pytest.mark.slow


def test_a_game_and_its_review(home):
    with Terminal(home, "play", "--seed", "2027-01-01", "--red-keys", lines=50) as you:
        you.answers("Guess 1 of 10:", "3211")
        you.sees("2 red key pegs, 0 white")
        you.answers("Guess 2 of 10:", "3265")
        you.answers("Review this game? [y/N]", "y")
        you.sees("The expert")
        you.answers("Another game? [y/N]", "n")
        assert you.status() == 0


def test_a_hidden_code_is_never_shown_but_to_a_peek(home):
    with Terminal(home, "match", "--players", "Ann,Bob", "--rounds", 1, "--by-hand") as us:
        us.answers("Ann, your code (it is not shown):", "44627")
        us.sees("A code is 4 pegs of this board's colours")
        us.answers("Ann, your code (it is not shown):", "4462")
        us.answers("Bob, guess 1 of 10:", "1122")
        us.answers("Ann, your mark (blacks, whites):", "2 0")
        us.sees("That mark is wrong")
        assert "446" not in us.written and "◆4 ◆4" not in us.written and "earns" not in us.written
        us.answers("Ann, your mark (blacks, whites):", "peek")
        us.sees("The code:  ◆4 ◆4 ♥6 ▲2")
        us.sees("It is not 2 black, 0 white")
        us.answers("Press Enter to cover it.", "")
        us.answers("Ann, your mark (blacks, whites):", "stop")
        us.is_asked("A rematch? [y/N]")
        assert "◆4 ◆4" not in us.text and "earns" not in us.text
        us.answers("A rematch? [y/N]", "n")
        assert us.status() == 0 and "◆4 ◆4" not in us.record and "earns" not in us.record


def test_a_faulty_list_is_asked_for_again_and_a_new_game_has_its_own_words(home):
    with Terminal(home, "assist", "--preset", "terminal") as you:
        you.sees("Paste the words")
        you.answers("", "PLANT SLATE CRANE GRANTS\n")
        you.sees('"GRANTS" has 6 letters')
        you.answers("", "PLANT SLATE CRANE GRANT\n")
        you.answers("Row 1:", "new")
        you.answers("", "FIRE HIRE WIRE\n")
        you.sees("3 words still possible")


def test_the_assistant_doubts_an_impossible_clue_once(home):
    with Terminal(home, "assist") as you:
        you.answers("Row 1:", "1234 3 1")
        you.sees("type it again")
        you.answers("Row 1:", "1234 3 1")
        you.sees("No code fits")
        you.answers("Row 2:", "quit")
        assert you.status() == 1


def test_the_assistant_asks_about_an_unknown_header_and_keeps_the_pasted_rows(home):
    with Terminal(home, "assist") as you:
        you.answers("Row 1:", "Versuch | Weiss | Schwarz\n1122 | 0 | 1\n1333 | 0 | 0\n4424 | 1 | 2")
        you.sees("2. Misplaced, then in place")
        you.answers("Which is it, 1 to 4?", "2")
        you.sees("2 codes still possible")
        you.answers("Row 4:", "quit")
        assert you.status() == 0


def test_ctrl_c_saves_the_game(home):
    with Terminal(home, "play", "--daily") as you:
        you.is_asked("Guess 1 of 10:")
        you.process.sendintr()
        you.sees("Saved.")
        assert you.status() == 130
