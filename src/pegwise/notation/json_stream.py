"""A large JSON object, read a part at a time."""

import io
import json
import re
from collections.abc import Collection, Iterator
from typing import IO

from pegwise.game import NotationError
from pegwise.notation.files import size_in_words

MAX_PART_LENGTH = 16_000_000
_CUT_SHORT = "The file ends too soon, as if it had been cut short."
_DAMAGED = "The file is damaged, or is not JSON."
_SPACE = re.compile(r"[\s\x1a]*")
_UNFINISHED = re.compile(r'[\w.+-]*\s*|"[^"]*')
"""What is left where reading stops, if the text was cut inside a word or a string."""


def members_of(source: IO[bytes], lists: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each member's name and JSON. A member that is named in `lists` is given once for each of its items."""
    source.seek(0)
    encoding = json.detect_encoding(source.read(4))
    source.seek(0)
    text = io.TextIOWrapper(source, encoding, errors="replace")
    try:
        reader = _Reader(text)
        for _ in reader.items("{}"):
            name = str(json.loads(reader.value()))
            reader.expect(":")
            for _ in reader.items("[]") if name in lists else range(1):
                yield name, reader.value()
        if reader.next_sign():
            raise NotationError("The file has more text after its end.")
    finally:
        # The file is the caller's to close.
        if not text.closed:
            text.detach()


class _Reader:
    def __init__(self, source: io.TextIOBase) -> None:
        self.source, self.text, self.place, self.ended = source, "", 0, False

    def next_sign(self) -> str:
        """The next character that is not a space, or nothing at the end. A whole part is then in memory."""
        while True:
            self.place = _SPACE.match(self.text, self.place).end()  # type: ignore[union-attr]
            if self.ended or len(self.text) - self.place >= MAX_PART_LENGTH:
                return self.text[self.place : self.place + 1]
            more = self.source.read(MAX_PART_LENGTH // 4)
            self.text, self.place, self.ended = self.text[self.place :] + more, 0, not more

    def expect(self, signs: str) -> str:
        sign = self.next_sign()
        if not sign or sign not in signs:
            raise NotationError(_DAMAGED if sign else _CUT_SHORT)
        self.place += 1
        return sign

    def items(self, brackets: str) -> Iterator[None]:
        """Stops before each item between these brackets, for the caller to read it."""
        opening, closing = brackets[0], brackets[1]
        self.expect(opening)
        sign = self.expect(closing) if self.next_sign() == closing else ","
        while sign == ",":
            yield
            sign = self.expect(f",{closing}")

    def value(self) -> str:
        self.next_sign()
        start = self.place
        try:
            _, self.place = json.JSONDecoder().raw_decode(self.text, start)
        except (ValueError, RecursionError) as error:
            if not _UNFINISHED.fullmatch(self.text, getattr(error, "pos", start)):
                raise NotationError(_DAMAGED) from error
            too_long = f"One part of the file is larger than the limit of {size_in_words(MAX_PART_LENGTH)}."
            raise NotationError(_CUT_SHORT if self.ended else too_long) from error
        return self.text[start : self.place]
