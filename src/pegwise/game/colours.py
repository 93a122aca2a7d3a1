"""The pegs in the box, each with a shape and a number, and the colours that a player's own symbols can name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pegwise.game.characters import fold


class Colour(NamedTuple):
    name: str
    letter: str
    emoji: str
    glyph: str
    fill: str
    ink: str
    outline: str
    """An SVG path in a 40×40 box."""


BLANK = 0
DARK_INK, LIGHT_INK = "#1d1710", "#ffffff"

# fmt: off
COLOURS = (
    Colour("blank", "_", "", "·", "#d9d2c4", DARK_INK,
           "M13 9h14a4 4 0 0 1 4 4l4 7-4 7a4 4 0 0 1-4 4H13a4 4 0 0 1-4-4l-4-7 4-7a4 4 0 0 1 4-4z"),
    Colour("red", "R", "🔴🟥❤", "●", "#d92f32", LIGHT_INK,
           "M20 4a16 16 0 1 0 0 32 16 16 0 0 0 0-32z"),
    Colour("yellow", "Y", "🟡🟨💛", "▲", "#f8c822", DARK_INK,
           "M17.4 3.6q2.6-3.6 5.2 0L37.6 30q1.8 4-2.8 4H5.2q-4.6 0-2.8-4z"),
    Colour("green", "G", "🟢🟩💚", "■", "#17853f", LIGHT_INK,
           "M9 5h22q4 0 4 4v22q0 4-4 4H9q-4 0-4-4V9q0-4 4-4z"),
    Colour("blue", "B", "🔵🟦💙", "◆", "#1f6fe0", LIGHT_INK,
           "M17.5 2.5q2.5-2.2 5 0l15 15q2.2 2.5 0 5l-15 15q-2.5 2.2-5 0l-15-15q-2.2-2.5 0-5z"),
    Colour("purple", "U", "🟣🟪💜", "★", "#8a45d6", LIGHT_INK,
           "M18.5 2q1.5-2 3 0l5.7 8.6 10 2.8q2.3.8.9 2.9l-6.4 8.1.4 10.3q-.1 2.5-2.4 1.8"
           "L20 32.9l-9.7 3.6q-2.3.7-2.4-1.8l.4-10.3-6.4-8.1q-1.4-2.1.9-2.9l10-2.8z"),
    Colour("pink", "K", "🩷🌸💗", "♥", "#ff8fc2", DARK_INK,
           "M20 37C9 29 2.5 22 2.5 14 2.5 4 15 1.5 20 9 25 1.5 37.5 4 37.5 14 37.5 22 31 29 20 37z"),
    Colour("orange", "O", "🟠🟧🧡", "⬢", "#fb8b24", DARK_INK,
           "M20 2.5l15.5 8.7v17.6L20 37.5 4.5 28.8V11.2z"),
    Colour("cyan", "C", "🩵", "✚", "#3fd0dd", DARK_INK, "M12.5 3h15v9.5H37v15h-9.5V37h-15v-9.5H3v-15h9.5z"),
    Colour("lime", "L", "", "▼", "#b2df3c", DARK_INK,
           "M17.4 37.4q2.6 3.6 5.2 0L37.6 11q1.8-4-2.8-4H5.2q-4.6 0-2.8 4z"),
    Colour("maroon", "M", "🟤🟫🤎", "♠", "#8f3b2a", LIGHT_INK,
           "M20 1.5C28 10 35 16 35 24a15 13.5 0 0 1-30 0c0-8 7-14 15-22.5z"),
    Colour("silver", "S", "🩶", "◗", "#b4bdc8", DARK_INK, "M4 34V20a16 16 0 0 1 32 0v14z"),
    Colour("navy", "N", "", "♣", "#2b3f94", LIGHT_INK,
           "M20 6a9.5 9.5 0 0 1 14 14 9.5 9.5 0 0 1-14 14A9.5 9.5 0 0 1 6 20 9.5 9.5 0 0 1 20 6z"),
)
# fmt: on

BOXED_SETS: dict[str, tuple[str, ...]] = {
    "Black and white": ("red", "yellow", "green", "blue", "black", "white"),
    "Orange and purple": ("red", "yellow", "green", "blue", "purple", "orange"),
    "Eight, with brown": ("red", "yellow", "green", "blue", "black", "white", "orange", "brown"),
    "Eight, with grey": ("red", "yellow", "green", "blue", "purple", "pink", "white", "grey"),
}
"""The pegs that boards are usually sold with. Each set is named by what it adds to red, yellow, green and blue."""


class Tint(NamedTuple):
    name: str
    fill: str
    ink: str
    emoji: str
    shape: int
    """The peg in the box whose shape it would like. That is the nearest in colour, which is then not used beside it."""


_SHAPES = {colour.name: number for number, colour in enumerate(COLOURS)}
# Neither has a square or a circle, which are the key pegs' shapes.
BLACK = Tint("black", "#141414", LIGHT_INK, "⚫⬛🖤", _SHAPES["navy"])
WHITE = Tint("white", "#ffffff", DARK_INK, "⚪⬜🤍", _SHAPES["cyan"])

TINTS = (
    BLACK,
    WHITE,
    Tint("brown", "#85542b", LIGHT_INK, "🟤🟫🤎", _SHAPES["maroon"]),
    Tint("grey", "#92969c", DARK_INK, "🩶", _SHAPES["silver"]),
    *(Tint(each.name, each.fill, each.ink, each.emoji, _SHAPES[each.name]) for each in COLOURS[1:]),
    Tint("violet", "#b57bee", DARK_INK, "🟣🟪💜", _SHAPES["purple"]),
    Tint("indigo", "#4b2a9e", LIGHT_INK, "", _SHAPES["navy"]),
    Tint("magenta", "#c81fae", LIGHT_INK, "", _SHAPES["pink"]),
    Tint("gold", "#d4a017", DARK_INK, "", _SHAPES["yellow"]),
    Tint("beige", "#dcc39a", DARK_INK, "", _SHAPES["silver"]),
    Tint("olive", "#74761c", LIGHT_INK, "", _SHAPES["lime"]),
    Tint("teal", "#0f7f80", LIGHT_INK, "", _SHAPES["cyan"]),
    Tint("light blue", "#8cc8f7", DARK_INK, "🩵", _SHAPES["cyan"]),
    Tint("dark green", "#0f5429", LIGHT_INK, "", _SHAPES["green"]),
)
"""An emoji that is listed twice names the first."""

_OTHER_NAMES = {
    "gray": "grey",
    "lilac": "violet",
    "lavender": "violet",
    "fuchsia": "magenta",
    "tan": "beige",
    "aqua": "cyan",
    "turquoise": "cyan",
    "skyblue": "lightblue",
    "darkblue": "navy",
    "lightgreen": "lime",
    "darkred": "maroon",
}
_FLOWER = "🌸"
"""It stands in for pink in written games, but as a symbol it is a flower."""

_BY_NAME = {tint.name.replace(" ", ""): tint for tint in TINTS}
_BY_NAME |= {other: _BY_NAME[name] for other, name in _OTHER_NAMES.items()}
_BY_EMOJI = {emoji: tint for tint in reversed(TINTS) for emoji in tint.emoji if emoji != _FLOWER}
_WITH_INITIALS = ("red", "yellow", "green", "blue", "orange", "purple", "violet", "white", "cyan", "magenta")
_BY_INITIAL = {name[0]: _BY_NAME[name] for name in _WITH_INITIALS} | {"k": BLACK}


def tints_named(symbols: Sequence[str]) -> list[Tint | None]:
    """What each symbol names. Letters are initials only if all of them can be: RGBYOW, but not ABCDEF."""
    words = [re.sub("[-_]", "", fold(symbol)) for symbol in symbols]
    if all(word in _BY_INITIAL for word in words):
        return [_BY_INITIAL[word] for word in words]
    return [_BY_NAME.get(word) or _BY_EMOJI.get(word) for word in words]


def is_a_swatch(symbol: str) -> bool:
    """An emoji that shows nothing but a colour."""
    return fold(symbol) in _BY_EMOJI
