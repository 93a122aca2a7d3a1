"""Words and known facts, as they are pasted and typed."""

import pytest

from helpers import TERMINAL_SCREEN, TERMINAL_WORDS
from pegwise import PRESETS, PegwiseError, Rules, read_game, write_code, write_game
from pegwise.game.facts import ColourFact, SlotFact
from pegwise.game.rules import TERMINAL
from pegwise.notation.facts import read_facts, write_fact
from pegwise.notation.transcript.boards import boards_for
from pegwise.notation.transcript.reader import read_transcript

LISTED = " ".join(TERMINAL_WORDS)
LISTS = [
    TERMINAL_SCREEN,
    TERMINAL_SCREEN.replace("\n", "\r\n").lower(),
    f"Welcome to ROBCO Industries (TM) Termlink\nPassword Required\nAttempts remaining: ■ ■ ■ ■\n{LISTED}\n",
    "".join(f"{number}. {word}\n" for number, word in enumerate(TERMINAL_WORDS, 1)),
    "".join(f"0x{0xA000 + 12 * line:X} {word}\n" for line, word in enumerate(TERMINAL_WORDS)),
    ", ".join(TERMINAL_WORDS).lower() + "  # from the vault\n",
    "(<" + ">.;".join(TERMINAL_WORDS) + "$%\n",
]
LOGS = [
    ">BARTERS\n>Entry denied.\n>Likeness=2\n>WAITING\n>Entry denied.\n>Likeness=6\n>",
    ">BARTERS\n>Entry denied\n>2/7 correct.\n>[(.)]\n>Dud removed.\n>WAITING\n>Entry denied\n>6/7 correct.",
    ">BARTERS >Entry denied. >Likeness=2 >WAITING >Entry denied. >Likeness=6",
    ">BARTERS\n>Likeness=2\n>%\n>Error\n>WAITING\n>Likeness=6",
    "barters 2\nwaiting: 6",
    "BARTERS 2, WAITING 6",
    "Guess 1: BARTERS - likeness 2\nGuess 2: WAITING (6/7)",
    "1. BARTERS 2 correct\n2. WAITING 6 in place",
]


@pytest.mark.parametrize("log", LOGS)
@pytest.mark.parametrize("listing", LISTS)
def test_every_list_with_every_log_is_the_same_game(listing, log):
    board = read_game(listing + log, TERMINAL)
    assert board.rules == Rules(rows=4, exact_clues=True, words=TERMINAL_WORDS)
    assert write_game(board) == "BARTERS 2 0\nWAITING 6 0\n" and read_game(write_game(board), board.rules) == board
    assert boards_for(listing + log, Rules())[0].rules == TERMINAL


def test_a_log_beside_the_screen_with_a_reset_and_a_win():
    log = [">BARTERS", ">Likeness=2", ">Tries reset.", ">WANTING >Exact match!"]
    lines = TERMINAL_SCREEN.splitlines()[-4:]
    board = read_game("\n".join(map(" ".join, zip(lines, log, strict=True))), TERMINAL)
    assert write_game(board) == "BARTERS 2 0\nWANTING 7 0\n" and board.rules.rows == 5


@pytest.mark.parametrize("heading", ["2 ATTEMPT(S) LEFT: ■ ■", "Attempts remaining: ■ ■"])
def test_a_screen_says_how_many_tries_are_left(heading):
    assert read_game(f"{heading}\n{LISTED}", TERMINAL).rows_left == 2
    assert read_game(f"{heading}\n{LISTED}\nBARTERS 2", TERMINAL).rows_left == 2


def test_a_misspelt_try_is_remarked_on_and_does_not_join_the_list():
    transcript = read_transcript(f"{LISTED}\nBARTRES 2", TERMINAL)
    assert transcript.rules.size == len(TERMINAL_WORDS) and "BARTRES, on line 2, is not in" in transcript.remark


def test_a_list_may_have_each_likeness_beside_its_word():
    transcript = read_transcript("FIRE (2), HIRE, FARM, WORM 1, FIND", TERMINAL)
    assert (write_game(transcript.board), transcript.rules.size) == ("FIRE 2 0\nWORM 1 0\n", 5)
    assert transcript.remark is None


def test_a_list_with_a_slip_is_still_offered_as_a_list():
    assert boards_for(f"{LISTED} BARTER", Rules())[0].rules == TERMINAL


def test_words_that_are_also_clues_are_only_words_in_a_list():
    assert read_game("BLACK WHITE\nTOTAL RIGHT CLOSE\nROUND GUESS", TERMINAL).rules.size == 7


@pytest.mark.parametrize(
    ("text", "rules", "cause"),
    [
        (LOGS[0], TERMINAL, "no list of words"),
        (LOGS[0], Rules(), "--preset terminal"),
        (f"{LISTED} OX", TERMINAL, '"OX" has 2 letters'),
        (f"{LISTED}\nBARTER 2", TERMINAL, 'Line 2: The words have 7 letters, and "BARTER" has 6'),
        (f"{LISTED}\n>Likeness=2", TERMINAL, "Line 2: This clue has no word before it"),
        (f"{LISTED}\n>BARTERS\n>Entry denied.\n>WAITING\n>Likeness=6", TERMINAL, "Line 2: .* likeness is missing"),
        ("BARTERS 2", Rules(words=TERMINAL_WORDS), "--clues exact"),
        ("BARTERS maybe 2 or 3", Rules(words=TERMINAL_WORDS), "is not a clue"),
    ],
)
def test_what_cannot_be_read_is_refused_for_its_cause(text, rules, cause):
    with pytest.raises(PegwiseError, match=cause):
        read_game(text, rules)


def test_all_in_common_is_a_win_only_if_no_other_order_is_left():
    rules = Rules(words=("LEMON", "MELON", "APPLE"), shared_clues=True)
    games = {"APPLE 5": [(5, 0)], "LEMON 5": [(0, 5)], "LEMON won": [(5, 0)], "LEMON 5\nMELON 5": [(0, 5), (5, 0)]}
    for text, clues in games.items():
        transcript = read_transcript(text, rules)
        assert [clue for _, clue in transcript.rows] == clues and bool(transcript.remark) == (text == "LEMON 5")
    assert (
        write_game(read_game("1123 2\n4456 1 in common\n1111 4", Rules(shared_clues=True)))
        == "1123 0 2\n4456 0 1\n1111 4 0\n"
    )


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        ("slot 2 is red", [SlotFact(2, (1,))]),
        ("Slot two is either R or 🔵.", [SlotFact(2, (1, 4))]),
        ("slot 4 is not 5, 6 or red", [SlotFact(4, (2, 3, 4))]),
        ("no red or blue", [ColourFact(1, 0, 0), ColourFact(4, 0, 0)]),
        ("at least 2 reds", [ColourFact(1, 2, 4)]),
        ("at most 1 6", [ColourFact(6, 0, 1)]),
        ("exactly one green peg", [ColourFact(3, 1, 1)]),
    ],
)
def test_facts_are_read_and_written(text, facts):
    assert read_facts(text, Rules()) == facts
    for fact in facts:
        again = [each for said in write_fact(fact, Rules()) for each in read_facts(said, Rules())]
        assert all(fact.holds_for(code) == all(each.holds_for(code) for each in again) for code in Rules().secrets)


def test_a_fact_uses_the_boards_own_symbols():
    digits, words = PRESETS["lock"], Rules(words=TERMINAL_WORDS)
    assert write_code(read_facts("slot 1 is 0 or 9", digits)[0].colours, digits) == "09"
    assert read_facts("no s", words) == [ColourFact(ord("S"), 0, 0)]


@pytest.mark.parametrize(
    ("words", "row", "read"),
    [("cot cat dog", "cot won", "COT 3 0"), ("MILK SILK NONE", "MILK none", "MILK 0 0")],
)
def test_a_clue_as_long_as_the_words_is_not_one_of_them(words, row, read):
    listed = read_game(words, TERMINAL).rules
    for board in (read_game(f"{words}\n{row}", TERMINAL), read_game(row, listed)):
        assert (write_game(board), board.rules) == (f"{read}\n", listed)
