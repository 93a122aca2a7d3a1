"""Wakes the streams that follow a game when a move is made in it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class News:
    def __init__(self) -> None:
        self.closed = False
        self._followers: dict[str, set[asyncio.Event]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    @contextmanager
    def following(self, game: str) -> Iterator[asyncio.Event]:
        self._loop, moved = asyncio.get_running_loop(), asyncio.Event()
        followers = self._followers.setdefault(game, set())
        followers.add(moved)
        try:
            yield moved
        finally:
            followers.remove(moved)
            if not followers:
                del self._followers[game]

    def publish(self, game: str) -> None:
        """Safe to call from any thread."""
        if self._loop and game in self._followers:
            self._loop.call_soon_threadsafe(self._wake, game)

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self.closed = True
        for game in self._followers:
            self._wake(game)

    def _wake(self, game: str) -> None:
        for moved in self._followers.get(game, ()):
            moved.set()
