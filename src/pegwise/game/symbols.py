"""The player's own symbols. A list is accepted only if every code can be written in it, and read back."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from pegwise.game.characters import characters, fold, is_printable
from pegwise.game.errors import RuleError
from pegwise.game.words import counted, quoted

MAX_SYMBOL_LENGTH = 12
# These part one peg from the next, or a guess from its clue, in written games.
PUNCTUATION = ",;:|=#()[]{}\"'`"
_PARTING = frozenset(PUNCTUATION + " ")

_loading = ContextVar("loading", default=False)


class StoredSymbols(tuple[str, ...]):
    """A list from a game in database format 1, which does not read back. It stays with that game."""


@contextmanager
def as_stored() -> Iterator[None]:
    """Rules that are made in here come from a stored game, which must open whatever its symbols are."""
    token = _loading.set(True)
    try:
        yield
    finally:
        _loading.reset(token)


def checked_symbols(given: Iterable[str], colours: int, blanks: bool) -> tuple[str, ...]:
    symbols = tuple(given)
    if not symbols:
        return symbols
    if len(symbols) != colours:
        raise RuleError(f"There are {counted(len(symbols), 'symbol')} for {colours} colours.")
    _check_form(symbols, blanks)
    if fault := why_unreadable(symbols, blanks):
        if _loading.get() or isinstance(given, StoredSymbols):
            return StoredSymbols(symbols)
        raise RuleError(fault)
    return symbols


@lru_cache(maxsize=64)
def _check_form(symbols: tuple[str, ...], blanks: bool) -> None:
    """What every release has asked of a list."""
    seen = set()
    for symbol in symbols:
        if not 1 <= len(characters(symbol)) <= MAX_SYMBOL_LENGTH:
            raise RuleError(f"A symbol has 1 to {MAX_SYMBOL_LENGTH} characters: {quoted(symbol)} does not.")
        if not all(map(is_printable, characters(symbol))):
            raise RuleError(f"The symbol {quoted(symbol)} holds a space or a character that cannot be shown.")
        if _PARTING & set(symbol):
            raise RuleError(f"The symbol {quoted(symbol)} holds a space or one of {PUNCTUATION}")
        if symbol.casefold() in seen:
            raise RuleError(f"The symbol {quoted(symbol)} is listed twice. Letter case does not count.")
        seen.add(symbol.casefold())
    if blanks and "0" in seen:
        raise RuleError("A blank is written 0, so 0 cannot also be a symbol.")


@lru_cache(maxsize=64)
def why_unreadable(symbols: tuple[str, ...], blanks: bool) -> str | None:
    """Text is folded before it is read, so the symbols must still be whole, and differ, after that."""
    seen: dict[str, str] = {}
    for symbol in symbols:
        read = fold(symbol)
        if not read or unicodedata.category(read[0]).startswith("M"):
            return f"The symbol {quoted(symbol)} begins with a mark that cannot stand alone."
        if _PARTING & set(read):
            return f"The symbol {quoted(symbol)} reads as {quoted(read)}, which holds a space or one of {PUNCTUATION}"
        if read in seen:
            return f"The symbols {quoted(seen[read])} and {quoted(symbol)} read alike. Change one of them."
        if blanks and read == "0":
            return f"The symbol {quoted(symbol)} reads as 0, which is how a blank is written."
        seen[read] = symbol
    return None
