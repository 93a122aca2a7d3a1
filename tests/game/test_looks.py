"""A symbol that names a colour is drawn in it, and every peg can be told from the others without its colour."""

import re
from xml.etree import ElementTree

import pytest

from pegwise import Board, Rules
from pegwise.cli.render.screen import Screen
from pegwise.game.colours import BOXED_SETS, COLOURS, TINTS
from pegwise.game.looks import looks_of
from pegwise.game.words import BLACK_KEYS
from pegwise.play.pieces import pieces_of

BOXED = "black,white,orange,brown,red,blue"


def own(symbols):
    return Rules(colours=symbols.count(",") + 1, symbols=symbols.split(","))


def looks(symbols):
    return list(looks_of(own(symbols)).values())


def luminance(fill):
    channels = [int(fill[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]
    return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize(
    ("symbols", "tints"),
    [
        (BOXED, BOXED),
        *((",".join(names),) * 2 for names in BOXED_SETS.values()),
        ("GRAY,Violet,purple,light-blue", "grey,violet,purple,light blue"),
        ("⚫,🤍,🟫,🔵,🟦", "black,white,brown,blue,blue"),
        ("R,G,B,Y,W,K", "red,green,blue,yellow,white,black"),
        ("A,B,C,D", "red,yellow,green,blue"),
        ("cat,red,dog,yellow,🌸", "blue,red,green,yellow,purple"),
    ],
)
def test_symbols_have_the_colours_that_they_name_and_the_rest_have_others(symbols, tints):
    assert [look.tint for look in looks(symbols)] == tints.split(",")


def test_numbered_pegs_are_those_in_the_box():
    drawn = looks_of(Rules(colours=12, blanks=True))
    assert [(look.shape, look.fill, look.label) for look in drawn.values()] == [
        (number, colour.fill, str(number)) for number, colour in enumerate(COLOURS)
    ]


@pytest.mark.parametrize("symbols", [BOXED, "navy,cyan,indigo,teal,a,b,c,d,e,f,black,white", "⚫,⬛,⚪,⬜"])
def test_black_and_white_are_edged_and_unlike_key_pegs(symbols):
    pegs = [look for look in looks(symbols) if look.tint in ("black", "white")]
    assert len(pegs) >= 2 and all(look.edge and COLOURS[look.shape].glyph not in "●■" for look in pegs)


@pytest.mark.parametrize("tint", TINTS, ids=lambda tint: tint.name)
def test_a_label_stands_out_from_its_peg(tint):
    darker, lighter = sorted(map(luminance, (tint.fill, tint.ink)))
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5


@pytest.mark.parametrize(
    ("symbols", "labels"),
    [
        ("north,northeast,northwest,south", "N Ne Nw S"),
        (BOXED, "Bla W O Br R Blu"),
        ("black,blue,green,grey", "Bla Blu Ge Gy"),
        ("ant,bee,10", "ant bee 10"),
        ("100,1000,five", "100 1000 F"),
        ("👩\u200d🚀,🇫🇷,🇫🇮fin,🔴", "👩\u200d🚀 🇫🇷 🇫🇮 4"),
        ("aaaaa,aaaab,aaab,aab,ab", "1 2 3 4 5"),
        ("🔴,1", "1 2"),
    ],
)
def test_labels(symbols, labels):
    assert [look.label for look in looks(symbols)] == labels.split()


@pytest.mark.parametrize(
    ("symbols", "keys"),
    [
        ("north,northeast,south", "1n 2 3s"),
        ("1,2,3,4,5,6,7,8,9,10,11,12", "1 2 3 4 5 6 7 8 9 0 a b"),
        ("红,黄,10,20", "a红 b黄 1 2"),
    ],
)
def test_keys(symbols, keys):
    assert ["".join(peg.keys) for peg in pieces_of(own(symbols)).palette] == keys.split()


def test_a_notebook_the_sheet_and_the_terminal_draw_the_same_pegs(pegwise):
    black, white, *_ = looks(BOXED)
    picture = ElementTree.fromstring(Board(own(BOXED)).add((1, 2, 1, 2), (0, 0))._repr_svg_())
    assert [path.get("fill") for path in picture.findall(".//{*}path")] == [black.fill, white.fill] * 2
    assert [text.text for text in picture.findall(".//{*}text")] == ["Bla", "W"] * 2
    sheet = pegwise("puzzle", "--grade=1", "--seed=a", f"--symbols={BOXED}", "--count=1", "--sheet=-").stdout
    assert re.search(f'aria-label="black"><use href="#peg-1" fill="{black.fill}"/><text [^>]*>Bla<', sheet)
    screen = Screen(own(BOXED), BLACK_KEYS)
    styles = [screen.peg(colour).get_style_at_offset(screen.console, 0) for colour in (1, 2, 5)]
    assert [style.color.name for style in styles] == ["#000000", "#ffffff", COLOURS[1].fill]
    assert [bool(style.bgcolor) for style in styles] == [True, True, False]


def test_an_emoji_stands_on_a_pale_peg():
    banana, flag, word, swatch = looks("🍌,🇫🇷,cat,🔵")
    assert all(look.is_a_picture and luminance(look.fill) > 0.9 for look in (banana, flag))
    assert not (word.is_a_picture or swatch.is_a_picture)
