"""How much one player, and all of them together, may ask for. docs/data.md lists these."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Lock

from cachetools import TTLCache

from pegwise.game import PegwiseError


class BusyError(PegwiseError):
    """Too much has been asked for at once. The same request will work later."""


@dataclass
class AtOnce:
    what: str
    each: int
    together: int
    _held: Counter[str] = field(default_factory=Counter)
    _lock: Lock = field(default_factory=Lock)

    @contextmanager
    def held_by(self, player: str) -> Iterator[None]:
        with self._lock:
            if self._held[player] >= self.each or self._held.total() >= self.together:
                raise BusyError(f"There are too many {self.what} at once. Try again in a moment.")
            self._held[player] += 1
        try:
            yield
        finally:
            with self._lock:
                self._held -= Counter([player])


@dataclass
class PerMinute:
    what: str
    each: int
    together: int
    _spent: TTLCache[tuple[int, str | None], int] = field(default_factory=lambda: TTLCache(10_000, 60))
    _lock: Lock = field(default_factory=Lock)

    def spend(self, player: str) -> None:
        minute = int(time.monotonic() // 60)
        allowances = {(minute, player): self.each, (minute, None): self.together}
        with self._lock:
            if any(self._spent.get(key, 0) >= most for key, most in allowances.items()):
                raise BusyError(f"There have been too many {self.what} in the last minute. Try again shortly.")
            for key in allowances:
                self._spent[key] = self._spent.get(key, 0) + 1


@dataclass
class Limits:
    """Routes share 40 threads, so no player may take most of them. A question for the solver has its own."""

    requests: AtOnce = field(default_factory=lambda: AtOnce("requests", 12, 2000))
    streams: AtOnce = field(default_factory=lambda: AtOnce("live matches open", 8, 1000))
    solver: AtOnce = field(default_factory=lambda: AtOnce("questions for the solver", 4, 200))
    new_games: PerMinute = field(default_factory=lambda: PerMinute("new games", 120, 2000))
