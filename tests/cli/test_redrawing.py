"""One board, redrawn in place, on terminals large and small."""

import re
import signal
import sys

import pytest

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals of this kind.", allow_module_level=True)

from terminal import Terminal

pytestmark = pytest.mark.slow

SEED = ("--seed", "2027-01-01")
"""Its classic code is 3265."""


def rows_in(text):
    return sorted(int(number) for number in re.findall(r"(\d+) +(?:[●▲■◆★♥]\d ?){4} +[✓○·]{4}", text))


def misses(you, count, rows):
    for number in range(1, count + 1):
        you.answers(f"Guess {number} of {rows}:", "1122")
    you.is_asked(f"Guess {count + 1} of {rows}:")


def test_a_message_goes_under_the_board_until_the_next_answer(home):
    with Terminal(home, "play", *SEED, columns=80) as you:
        you.answers("Guess 1 of 10:", "3211")
        for typed in "12" * 15:
            you.answers("Guess 2 of 10:", typed)
            you.sees(f'"{typed}" has 1.\nGuess 2 of 10:')
        assert rows_in(you.text) == [1] and you.text.count("A code has 4 pegs") == 1
        you.answers("Guess 2 of 10:", "1122")
        you.is_asked("Guess 3 of 10:")
        assert rows_in(you.text) == [1, 2] and "A code has" not in you.text and you.text.count("Pegwise") == 1


def test_a_black_key_peg_is_not_greens_square(home):
    with Terminal(home, "play", *SEED) as you:
        you.answers("Guess 1 of 10:", "3251")
        you.sees("■3 ▲2 ★5 ●1  ✓✓○·")


@pytest.mark.parametrize(("columns", "lines", "played"), [(80, 24, 29), (40, 15, 20)])
def test_played_rows_outrank_everything_else(home, columns, lines, played):
    with Terminal(home, "play", *SEED, "--rows", 30, columns=columns, lines=lines) as you:
        misses(you, played, 30)
        assert rows_in(you.text) == list(range(1, played + 1))
        you.answers(f"Guess {played + 1} of 30:", "list")
        you.sees("2233 2234")
        you.is_asked(f"Guess {played + 1} of 30:")
        assert rows_in(you.text) == list(range(1, played + 1))


def test_enter_turns_the_pages_of_a_long_message(home):
    with Terminal(home, "play", *SEED, columns=40, lines=15) as you:
        misses(you, 7, 10)
        you.answers("Guess 8 of 10:", "list")
        you.sees("(Press Enter for more.)")
        assert "others" not in you.text
        you.answers("Guess 8 of 10:", "")
        you.sees("196 others")
        assert rows_in(you.text) == list(range(1, 8))


def test_rows_that_cannot_fit_are_counted_and_kept(home):
    with Terminal(home, "play", *SEED, "--rows", 30, columns=30, lines=12) as you:
        misses(you, 12, 30)
        assert "(3 earlier rows)" in you.text and rows_in(you.text) == list(range(4, 13))
        you.answers("Guess 13 of 30:", "quit")
        assert you.status() == 0 and rows_in(you.record) == list(range(1, 13))


@pytest.mark.parametrize(
    ("keys", "words", "status"),
    [
        ("quit\n", "Saved.", 0),
        ("\x04", "Saved.", 0),
        ("\x03", "Saved.", 130),
        ("give up\n\n\n", "Not this time. The code was ■3 ▲2 ♥6 ★5", 0),
        ("give up\ny\n\n", "Not this time. The code was ■3 ▲2 ♥6 ★5", 0),
    ],
)
def test_the_board_outlasts_the_program_and_so_does_the_scrollback(home, keys, words, status):
    earlier = "".join(f"earlier {number}\r\n" for number in range(30))
    with Terminal(home, "play", *SEED, columns=40, lines=15, earlier=earlier) as you:
        misses(you, 5, 10)
        you.process.send(keys)
        assert you.status() == status and you.on_the_ordinary_screen
        assert rows_in(you.text) == [1, 2, 3, 4, 5] and words in you.text
        assert you.record.startswith(earlier.replace("\r", "")) and "Guess 3 of 10" not in you.record


def test_ctrl_c_at_the_last_question_leaves_the_result(home):
    with Terminal(home, "play", *SEED) as you:
        you.answers("Guess 1 of 10:", "3265")
        you.is_asked("Review this game? [y/N]")
        you.process.sendintr()
        assert you.status() == 130 and rows_in(you.record) == [1] and "You won" in you.text


def test_a_kill_gives_the_shell_its_screen_back_and_closes_the_database(home):
    with Terminal(home, "play") as you:
        you.is_asked("Guess 1 of 10:")
        assert not you.on_the_ordinary_screen
        you.process.kill(signal.SIGTERM)
        you.status()
        assert you.process.signalstatus == signal.SIGTERM and you.on_the_ordinary_screen
        assert "Pegwise: Classic" in you.text and not (home / "pegwise.db-wal").exists()


@pytest.mark.parametrize(("columns", "lines"), [(80, 24), (40, 15)])
def test_the_computers_guesses_keep_their_reasons(home, columns, lines):
    with Terminal(home, "play", "--maker", "--level", "knuth", columns=columns, lines=lines) as you:
        you.answers("Your code:", "4462")
        you.is_asked("Another game? [y/N]")
        assert rows_in(you.text) == [1, 2, 3, 4, 5]
        assert ("at most 256" in you.text) == (lines == 24)
        you.answers("Another game? [y/N]", "")
        assert you.status() == 0 and rows_in(you.text) == [1, 2, 3, 4, 5]
        assert "at most 256" in " ".join(you.record.split())


def test_undo_takes_a_row_off_the_board(home):
    with Terminal(home, "play", "--in-head", "--level", "beginner") as you:
        you.sees("It is a shot in the dark.")
        you.answers("Clue (blacks, whites):", "1 0")
        you.sees("It fits the clues so far.")
        assert rows_in(you.text) == [1]
        you.answers("Clue (blacks, whites):", "undo")
        you.is_asked("Clue (blacks, whites):")
        assert rows_in(you.text) == [] and "It is a shot in the dark." in you.text


def test_the_assistant_edits_its_board_in_place(home):
    with Terminal(home, "assist") as you:
        you.answers("Row 1:", "1122 1 0")
        you.answers("Row 2:", "edit 1 1122 0 0")
        you.answers("Row 2:", "grid")
        you.sees("Slot 1 2 3 4")
        you.is_asked("Row 2:")
        assert rows_in(you.text) == [1] and "✓" not in you.text and you.text.count("Best guess") == 1
        you.process.sendintr()
        assert you.status() == 130 and rows_in(you.record) == [1] and "Best guess" in you.record
        assert you.text.endswith("Saved. Run the same command to go on.")


def test_a_rounds_end_is_seen_before_the_next_begins(home):
    with Terminal(home, "match", "--players", "Ann,Bob", "--rounds", 4) as us:
        us.answers("Ann, your code (it is not shown):", "4462")
        us.answers("Bob, guess 1 of 10:", "4462")
        us.is_asked("Press Enter for the next round.")
        assert rows_in(us.text) == [1] and "Bob broke it in 1 guess." in us.text and "Round 2" not in us.text
        us.answers("Press Enter for the next round.", "5533")
        us.is_asked("Bob, your code (it is not shown):")
        assert "5533" not in us.written and rows_in(us.text) == [] and "Last round: Bob broke it" in us.text
        us.answers("Bob, your code (it is not shown):", "1111")
        us.answers("Ann, guess 1 of 10:", "give up")
        us.answers("Press Enter for the next round.", "stop")
        us.is_asked("A rematch? [y/N]")
        assert "Ann gave up." in us.text


def test_ctrl_c_during_a_peek_covers_the_code(home):
    with Terminal(home, "match", "--players", "Ann,Bob", "--by-hand") as us:
        us.answers("Ann, your code (it is not shown):", "4462")
        us.answers("Bob, guess 1 of 10:", "1122")
        us.answers("Ann, your mark (blacks, whites):", "peek")
        us.is_asked("Press Enter to cover it.")
        assert "◆4 ◆4" in us.text and "Round 1" in us.text
        us.process.sendintr()
        assert us.status() == 130 and "●1 ●1 ▲2 ▲2" in us.text and "◆4 ◆4" not in us.record


def test_in_a_match_the_instructions_are_for_the_turn_in_hand(home):
    turns = [
        ("Ann, your code (it is not shown):", "Type a code", "4462"),
        ("Bob, guess 1 of 10:", "Type a guess", "1122"),
        ("Ann, your mark (blacks, whites):", "Mark a guess", "1 0"),
    ]
    with Terminal(home, "match", "--players", "Ann,Bob", "--by-hand") as us:
        for question, instruction, line in turns:
            us.is_asked(question)
            assert re.findall(r"(?:Type|Mark) a \w+", us.text) == [instruction]
            us.answers(question, line)


@pytest.mark.parametrize(
    ("command", "commands", "question"),
    [("play", "give up, quit", "Guess 1 of 10:"), ("match", "or: quit", "shown):")],
)
def test_the_counter_can_start_hidden(home, command, commands, question):
    with Terminal(home, command, "--no-counter") as you:
        you.sees(commands)
        you.is_asked(question)
        assert "still possible" not in you.text and "bits" not in you.text
        you.answers(question, "counter")
        you.sees("still possible")


def test_the_counter_can_be_hidden_in_play(home):
    with Terminal(home, "play", *SEED, "--figures") as you:
        misses(you, 1, 10)
        assert "256 codes still possible" in you.text and "2.3 bits" in you.text
        you.answers("Guess 2 of 10:", "counter")
        you.is_asked("Guess 2 of 10:")
        assert rows_in(you.text) == [1] and "256" not in you.text and "bits" not in you.text


def test_a_pipe_can_hide_the_counter(pegwise):
    shown = pegwise("play", *SEED, "--no-counter", stdin="3211\n").stdout
    assert "■■··  2 black, 0 white.\n" in shown and "possible" not in shown


@pytest.mark.parametrize(("options", "term"), [([], "dumb"), (["--json"], "xterm-256color")])
def test_a_dumb_terminal_and_json_scroll_and_offer_nothing(home, options, term):
    with Terminal(home, "match", "--players", "Ann,Bob", "--rounds", 1, *options, term=term) as us:
        us.answers("Ann, your code (it is not shown):", "4462")
        us.answers("Bob, guess 1 of 10:", "4462")
        assert us.status() == 0 and "■■■■  4 black, 0 white." in us.text
        assert "\x1b[?1049h" not in us.written and "rematch" not in us.written and "counter" not in us.written
