"""Hands each new view of a game to the streams that follow it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from pegwise.play.view import View

Inbox = asyncio.Queue[View | None]
"""None means that the server is stopping."""
BACKLOG = 8


class News:
    def __init__(self) -> None:
        self._followers: dict[str, set[Inbox]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None

    @contextmanager
    def following(self, game: str) -> Iterator[Inbox]:
        self._loop, inbox = asyncio.get_running_loop(), Inbox()
        followers = self._followers.setdefault(game, set())
        followers.add(inbox)
        try:
            yield inbox
        finally:
            followers.remove(inbox)
            if not followers:
                del self._followers[game]

    def publish(self, view: View) -> View:
        """Call it from any thread, once the move is saved."""
        if self._loop and view.id in self._followers:
            self._loop.call_soon_threadsafe(self._deliver, view.id, view)
        return view

    def close(self) -> None:
        for game in self._followers:
            self._deliver(game, None)

    def _deliver(self, game: str, view: View | None) -> None:
        for inbox in self._followers.get(game, ()):
            # Each view is complete, so a slow reader can do without the older ones.
            if inbox.qsize() >= BACKLOG:
                inbox.get_nowait()
            inbox.put_nowait(view)
