"""Texts whose meaning is not wholly known. They are refused, or settled by the player, and never guessed at."""

import pytest

from helpers import board_of
from pegwise import PRESETS, NotationError, PegwiseError, Rules, read_game
from pegwise.notation.transcript.boards import boards_for
from pegwise.notation.transcript.reader import read_or_ask, read_transcript

LOCK = PRESETS["lock"]
GAME = board_of("1122 1 0", "1333 0 0", "4424 2 1")
WHITE_FIRST = [("1122", "0", "1"), ("1333", "0", "0"), ("4424", "1", "2")]
ROWS = "1122 0 1\n1333 0 0\n4424 1 2"
HEADERS = [
    ("Versuch", "Weiß", "Schwarz"),
    ("Essai", "Mal placés", "Bien placés"),
    ("Essai", "B", "N"),
    ("Próba", "B", "C"),
    ("Intento", "Vacas", "Toros"),
    ("Gok", "W", "Z"),
    ("Ход", "Коровы", "Быки"),
    ("猜测", "白", "黑"),
    ("추측", "볼", "스트라이크"),
    ("تخمين", "أبيض", "أسود"),
    ("अनुमान", "सफ़ेद", "काला"),
    ("🎲", "🐮", "🐂"),
    ("Guess", "Warm", "Hot"),
    ("Guess", "White", "Schwarz"),
    ("Guess", "Weiß", "Black"),
    ("Versuch", "White", "Black"),
    ("Code", "Blancs", "Noirs"),
    ("Code", "Score", "Treffer"),
    ("My number", "Kühe", "Bullen"),
    ("guess", "n_weiss", "n_schwarz"),
    ("col1", "col2", "col3"),
    ("", "Weiß", "Schwarz"),
]
LAYOUTS = [
    *(between.join(["{}"] * 3) for between in ("\t", ",", ", ", ";", " | ", " ", "     ")),
    "| {} | {} | {} |",
    '"{}","{}","{}"',
    "{}: {}/{}",
    "{} - {} - {}",
    "{} -> ({}, {})",
]


def assert_the_player_settles(text):
    with pytest.raises(NotationError, match=r"^Line \d+: .*which .*--clue-order") as refusal:
        read_game(text)
    assert "white,black" in refusal.value.settled_by
    assert read_transcript(text, Rules(), "white,black").board == GAME


@pytest.mark.parametrize("header", HEADERS, ids=" ".join)
def test_an_unknown_header_over_bare_numbers(header):
    for layout in LAYOUTS:
        assert_the_player_settles("\n".join(layout.format(*cells) for cells in [header, *WHITE_FIRST]))


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{heading}\n{ROWS}"
            for heading in (
                "Versuch Weiß Schwarz\nMy game\nTuesday\n# hard",
                "Versuch\nWeiß\nSchwarz",
                "# Versuch Weiß Schwarz",
                "# white first",
                "# | Versuch | Weiß | Schwarz",
                "Guess | Clue\n | Weiß | Schwarz",
                "Guess | Result (Weiß/Schwarz)",
                "Guess | In the word | On the nose",
                "Weiß zuerst",
                "Whites first",
                "Cows and bulls",
                "Black is the second number",
                "Black last",
                "猜测白黑",
            )
        ),
        "1 2 3 4 Weiß Schwarz\n1 1 2 2 0 1\n1 3 3 3 0 0\n4 4 2 4 1 2",
        "1 2 3 4 White Black\n1 1 2 2 0 1\n1 3 3 3 0 0\n4 4 2 4 1 2",
        "1 2 3 4 W S\n1 1 2 2 0 1\n1 3 3 3 0 0\n4 4 2 4 1 2",
        "1,2,3,4,Weiß,Schwarz\n1,1,2,2,0,1\n1,3,3,3,0,0\n4,4,2,4,1,2",
        "P1;P2;P3;P4;Blancs;Noirs\n1;1;2;2;0;1\n1;3;3;3;0;0\n4;4;2;4;1;2",
        "Nr;Versuch;Weiß;Schwarz;Übrig\n1;1122;0;1;256\n2;1333;0;0;54\n3;4424;1;2;2",
        "Versuch Weiß Schwarz\n1122 B\n1333 none\n4424 1 2",
        "Guess Black White\n1122 1 0\nVersuch Weiß Schwarz\n1333 0 0\n4424 1 2",
        "Guess,Black,White\n1122,1,0\nVersuch,Weiß,Schwarz\n1333,0,0\n4424,1,2",
        "1122 1b0w\nVersuch;Weiß;Schwarz\n1333;0;0\n4424;1;2",
        f"{ROWS}\n(Weiß, Schwarz)",
        f"{ROWS}\nThe whites come first",
        "1122 Kühe Bullen 0 1\n1333 Kühe Bullen 0 0\n4424 Kühe Bullen 1 2",
        "1122 weiß schwarz: 0 1\n1333 0 0\n4424 1 2",
        "1122 0 1 (weiß, schwarz)\n1333 0 0\n4424 1 2",
        "Versuch (weiß, schwarz): 1122 0 1\n1333 0 0\n4424 1 2",
    ],
)
def test_other_words_that_may_give_the_order(text):
    assert_the_player_settles(text)


@pytest.mark.parametrize(
    "line",
    [
        "Game with Anna",
        "Tuesday night",
        "Sunday's game against Dad",
        "Notes from the pub",
        "Mastermind, 2026-03-01",
        "Can you crack the code?",
        "Player: Ann",
        "My game;;",
        "# played with Anna in the garden",
        "# lucky start",
    ],
)
def test_a_title_or_a_remark_raises_no_question(line):
    assert read_game(f"{line}\n1122 1 0\n{line}\n1333 0 0\n4424 2 1\n{line}") == GAME


def test_an_unknown_header_over_named_counts_raises_no_question():
    assert read_game("Versuch | Ergebnis\n1122 | 1b0w\n1333 | none\n4424 | BBW") == GAME
    assert read_game("Guess,Clue,Spieler\n1122,1 0,Ann\n1333,0 0,Bob\n4424,2 1,Ann") == GAME


@pytest.mark.parametrize(
    "row", ["rde red red red BW", "RGG B W", "red red yellow", "XYZZ BW", "one white", "red,red,yelow,yellow"]
)
def test_a_faulty_row_is_not_taken_for_a_header(row):
    with pytest.raises(PegwiseError, match=r"^Line 1: "):
        read_transcript(f"{row}\n{ROWS}", Rules(), "white,black")


def test_the_order_is_asked_on_the_board_in_use():
    [question] = read_or_ask("Versuch;Weiß;Schwarz\n1122;1;1", Rules()).questions
    assert question.orders == ["black,white", "white,black", "total,black", "black,total"]
    assert boards_for(f"Versuch Weiß Schwarz\n{ROWS}", Rules())[0].rules == Rules()


@pytest.mark.parametrize(
    ("symbols", "listing"),
    [
        ("abcdef", "a b c d e f\nSpots: 4"),
        ("abcdef", "ABCDEF"),
        ("abcdef", "Letters: a, b, c, d, e and f."),
        ("abcdef", "[a, c, e, b, d, f]"),
        ("abcdef", "We play with a b c d e f"),
        ("rgyobw", "r g y o b w"),
        ("rgyobw", "Farben: R, G, Y, O, B, W"),
        ("123456", "1 2 3 4 5 6"),
        ("123456", "1,2,3,4,5,6"),
        ("123456", "1 | 2 | 3 | 4 | 5 | 6"),
        ("012345", "Digits: 0 1 2 3 4 5"),
        (("red", "green", "blue", "yellow", "black", "white"), "red green blue yellow black white"),
    ],
)
def test_a_list_of_the_colours_is_no_row(symbols, listing):
    rules = Rules(4, 6, symbols=tuple(symbols))
    row = f"{' '.join(symbols[:4])}: 1 2"
    assert read_game(f"{listing}\n{row}\n{listing.splitlines()[0]}", rules).rows == (((1, 2, 3, 4), (1, 2)),)


def test_a_row_may_use_each_colour_once():
    rules = Rules(4, 6, symbols=tuple("rgyobw"))
    for row in ("r g y o: b w", "r g y o | b w", "rgyo bw", "Guess 1: r g y o b w"):
        assert read_game(row, rules).rows == (((1, 2, 3, 4), (1, 1)),)
    with pytest.raises(NotationError, match=r"Line 1: .*list of the colours"):
        read_game("g r y o b w", rules)
    assert read_game("2 3 4 0 1", Rules(3, 5, symbols=tuple("01234"))).rows == (((3, 4, 5), (0, 1)),)


@pytest.mark.parametrize(
    "sentence",
    [
        # One count is nought, and the other is not given.
        "Nothing is in the right place",
        "No digit is well placed",
        "None of them are in the correct position.",
        "Nothing is correct and well placed",
        "0 in the right place",
        "no bulls",
        "0 black",
        "Nothing is misplaced",
        "All digits are in the wrong place",
        "All of the digits are wrongly placed",
        "All are not in the right place",
        # It goes on.
        "One number is well placed, while a second is somewhere else",
        "One number is well placed. A second is somewhere else.",
        "One number is well placed (a second is somewhere else)",
        "One number is well placed - the last belongs further left",
        "One number is well placed,\nwhile a second is somewhere else",
        "One number is well placed\nA second is somewhere else",
        "One is well placed and one is misplaced, as is the third",
        "One is well placed, or maybe not",
        "one black and one white, plus one more white",
        "1 is well placed and 1 is misplaced (so is the last)",
        "1 black, 1 white, while a third is somewhere else",
        "1 black, 1 white or 2",
        "1 bull, eine Kuh",
        "1 black (y una blanca)",
        "Nothing, apart from the last",
        "None (except the first)",
        # A word before it changes it.
        "At least one digit is well placed",
        "More than one digit is correct but wrongly placed",
        "Maybe one is well placed",
        "The last one is well placed",
        "Lie: one digit is correct and well placed",
        "Twenty one are misplaced",
        "at most 1 black, 1 white",
        # Its words are known, and do not make a count.
        "The 2 is correct and well placed",
        "Digit 1 is in the right place",
        "2 is in the right place",
        "Digits 1 and 2 are correct.",
        "1-2 digits are correct.",
        "0 and 2 belong to the code",
        "Both are misplaced",
        "Each one is misplaced",
        "The black is misplaced",
        "Perfect!",
        "Close",
        "No",
        "Two are correct, but not both in the right place",
        "One is well placed, the other digits are misplaced",
        "One digit is correct and another is well placed",
        "One is well placed and one is correct",
        "One is well placed, the others are wrongly placed",
        "One is well placed, the rest are wrong placed",
        "2 digits match",
        "1 digit only",
        "One is well placed. So is the last.",
        "One is well placed. Maybe not.",
        "1 black 🟨",
        # It is no win.
        "partly correct",
        "The digits are correct",
        "Both are correct",
        "Each digit is right",
        "good",
        "Correct, except the last",
        "never solved",
        "solved: false",
        "Solved? No",
        "The codemaker wins",
        "You found one",
    ],
)
@pytest.mark.parametrize("layout", ["408: {}", "408 {}", "4 0 8 - {}", "Clue 1: 408\n{}", "Guess\tClue\n408\t{}"])
def test_a_sentence_is_understood_whole_or_not_at_all(sentence, layout):
    with pytest.raises(PegwiseError, match=r"^Line [123]: ") as refusal:
        read_game(layout.format(sentence), LOCK)
    assert "0 0" not in str(refusal.value)


@pytest.mark.parametrize(
    "line", ["Nothing in 738 is correct", "One digit of 682 is correct.", "Half of 682 is right", "Two in 682 correct"]
)
def test_a_guess_inside_a_sentence_is_no_win(line):
    with pytest.raises(PegwiseError, match=r"^Line 1: "):
        read_game(line, LOCK)


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("408: nothing is in the right place, but one is misplaced", [(0, 1)]),
        ("408: one is correct, but nothing is in the right place", [(0, 1)]),
        ("408 has one digit right and in its place", [(1, 0)]),
        ("408: One is well placed # lucky again", [(1, 0)]),
        ("408: One is well placed\nWhat is the code?", [(1, 0)]),
        ("408: One is well placed\nGood luck", [(1, 0)]),
        ("408\nYou got 1 black", [(1, 0)]),
        ("408 1 black\n123 0 black", [(1, 0), (0, 0)]),
        ("408 The computer replies 1 black, 1 white (so the 4 is in)", [(1, 1)]),
        ("408 is correct", [(3, 0)]),
        ("408: That's right!", [(3, 0)]),
        ("408: Congratulations, you cracked the code in 5 tries!", [(3, 0)]),
    ],
)
def test_what_is_said_in_full_is_read(text, clues):
    assert [tuple(clue) for _, clue in read_game(text, LOCK).rows] == clues


def test_nothing_in_place_is_a_whole_clue_where_only_those_count():
    assert read_game("1122: Nothing is in the right place", Rules(exact_clues=True)).rows[0].clue == (0, 0)


@pytest.mark.parametrize("line", ["1234 2 1 (actually 2 0)", "1234 0 2 oops I mean 1 2", "1234 1b 1w, sorry, 1 black"])
def test_a_clue_that_is_taken_back_is_not_read(line):
    with pytest.raises(PegwiseError, match=r"^Line 2: "):
        read_game(f"1122 1 0\n{line}", Rules())


@pytest.mark.parametrize("text", ["~~1234 0 2~~\n1234 1 2", "1234 ~~0 2~~ 1 2"])
def test_what_is_struck_out_is_passed_over(text):
    assert read_game(text, Rules()) == read_game("1234 1 2", Rules())
