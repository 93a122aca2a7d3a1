"""The routes that need a network: the link to a match on two devices, and following it live."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent

from pegwise.api import games, matches
from pegwise.play.player import NoSuchGameError
from pegwise.play.view import VIEW, View
from pegwise.server.network import is_loopback
from pegwise.server.routing import REFUSALS
from pegwise.server.state import STREAMING, TheContext, TheServer

router = APIRouter(prefix="/api", tags=["matches"], responses=REFUSALS)
RECONNECT_MILLISECONDS = 1000


@dataclass(frozen=True)
class JoinLink:
    link: str
    others: list[str]
    """The same link at each other address that may work, best first."""


@router.get("/games/{game}/invitation")
def join_link(context: TheContext, server: TheServer, request: Request, game: str) -> JoinLink:
    invite = matches.invite_to(context, game)
    urls = server.endpoint.public_urls()
    if not is_loopback(request.url.hostname or ""):
        # An address that has worked for one player beats any guess.
        used = str(request.base_url)
        urls = [used, *(url for url in urls if url != used)]
    best, *others = (f"{url}join/{invite}" for url in urls)
    return JoinLink(best, others)


def _first_view(context: TheContext, game: str) -> View:
    """A dependency, so that someone else's game is refused before the stream begins."""
    return games.see_game(context, game)


@router.get("/games/{game}/events", response_class=EventSourceResponse, dependencies=[STREAMING])
async def follow(
    context: TheContext, server: TheServer, game: str, first: Annotated[View, Depends(_first_view)]
) -> AsyncIterator[ServerSentEvent]:
    """The player's whole view now, and after each move, so a reconnection misses nothing.

    It ends with the event "unseated" if the player's seat is given to another browser.
    """
    with server.feed.following(game) as follower:
        try:
            # A move may have been made since the first view.
            yield _event(await run_in_threadpool(games.see_game, context, game))
            while view := await follower.inbox.get():
                is_first_clue = view.round.index == 0 and len(view.round.rows) == 1
                if view.keys == first.keys and not (view.seat_moved or is_first_clue):
                    # The mover's view differs from this player's only in its seats.
                    yield _event(replace(view, seats=first.seats))
                else:
                    yield _event(await run_in_threadpool(games.see_game, context, game))
        except NoSuchGameError:
            yield ServerSentEvent(event="unseated", data={})


def _event(view: View) -> ServerSentEvent:
    return ServerSentEvent(raw_data=VIEW.dump_json(view).decode(), retry=RECONNECT_MILLISECONDS)
