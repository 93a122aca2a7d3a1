"""Text as a reader sees it: a letter with its accents is one character, and so is a flag or a joined emoji."""

import unicodedata

JOINER = "\u200d"
_NON_JOINER = "\u200c"
_BLACK_FLAG = "🏴"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
_FLAG_TAGS = range(0xE0020, 0xE0080)
"""After a black flag they spell a region, such as Wales."""
_HANGUL_ENDINGS = range(0x1160, 0x1200)
"""The vowels and final consonants of a Korean syllable that is written in its parts."""
_EMOJI = range(0x1F000, 0x1FB00)
MOST_CODE_POINTS = 10
"""The longest emoji has so many. Accents could otherwise be piled up without end."""
# Keycaps, emoji variation selectors, zero-width spaces and byte-order marks.
_INVISIBLE = dict.fromkeys(map(ord, "\u20e3\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))


def fold(text: str) -> str:
    """The text without the differences that never matter: case, width and invisible marks."""
    return unicodedata.normalize("NFKC", text.translate(_INVISIBLE)).casefold()


def characters(text: str) -> list[str]:
    found: list[str] = []
    for point in text:
        if found and len(found[-1]) < MOST_CODE_POINTS and _continues(found[-1], point):
            found[-1] += point
        else:
            found.append(point)
    return found


def _continues(character: str, point: str) -> bool:
    if ord(point) in _FLAG_LETTERS:
        return len(character) == 1 and ord(character) in _FLAG_LETTERS
    if ord(point) in _FLAG_TAGS:
        return character.startswith(_BLACK_FLAG)
    if ord(point) in _SKIN_TONES:
        return _is_picture(character[-1]) and ord(character[-1]) not in _SKIN_TONES
    if ord(point) in _HANGUL_ENDINGS:
        return unicodedata.name(character[-1], "").startswith("HANGUL")
    if point in (JOINER, _NON_JOINER) or unicodedata.category(point).startswith("M"):
        return True
    return character.endswith(JOINER) and _is_picture(character[0]) and _is_picture(point)


def _is_picture(point: str) -> bool:
    # The newest emoji are unknown to Python's own tables.
    return ord(point) in _EMOJI or unicodedata.category(point) in ("So", "Sm")


def is_printable(character: str) -> bool:
    """Within a character, joiners and tags are harmless. Other invisible marks can redraw a terminal."""
    return character[0].isprintable() or _is_picture(character[0])


def width(text: str) -> int:
    """Roughly how many letters' room it takes."""
    return sum(2 if _is_wide(character) else 1 for character in characters(text))


def _is_wide(character: str) -> bool:
    first = character[0]
    return ord(first) in _EMOJI or "\ufe0f" in character or unicodedata.east_asian_width(first) in ("W", "F")
