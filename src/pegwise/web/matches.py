"""Routes that only a match needs: inviting, joining, following live, and playing again."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass, replace

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from pegwise.play.logbook import SETUP
from pegwise.play.player import NoSuchGameError, Player
from pegwise.play.setup import Setup
from pegwise.play.view import VIEW, View, view_of
from pegwise.web.context import OPEN_STREAM, House, TheHouse, ThePlayer
from pegwise.web.network import is_loopback

router = APIRouter(prefix="/api", tags=["matches"])
HEARTBEAT_SECONDS = 15


@dataclass(frozen=True)
class JoinLink:
    link: str


@dataclass(frozen=True)
class Invitation:
    setup: Setup
    title: str
    game: str | None
    """Set for a player who has a seat already."""


@dataclass(frozen=True)
class Guest:
    name: str


@router.get("/games/{game}/invitation")
def join_link(player: ThePlayer, house: TheHouse, request: Request, game: str) -> JoinLink:
    invite = player.open(game).invite
    if invite is None:
        raise NoSuchGameError("This game has no seat to offer.")
    local = is_loopback(request.url.hostname or "")
    return JoinLink(f"{house.public_url if local else request.base_url}join/{invite}")


@router.get("/games/{game}/invitation.svg", response_class=Response)
def join_code(player: ThePlayer, house: TheHouse, request: Request, game: str) -> Response:
    """The join link, as a QR code."""
    import segno

    picture = io.BytesIO()
    segno.make_qr(join_link(player, house, request, game).link).save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/invitations/{invite}")
def see_invitation(player: ThePlayer, invite: str) -> Invitation:
    saved = player.invitation(invite)
    setup = SETUP.validate_json(saved.setup)
    return Invitation(setup, setup.title, saved.id if player.id in (saved.host, saved.guest) else None)


@router.post("/invitations/{invite}")
def join(player: ThePlayer, house: TheHouse, invite: str, guest: Guest) -> View:
    """Takes the one empty seat."""
    return house.news.publish(view_of(player, player.join(invite, guest.name.strip())))


@router.post("/games/{game}/rematch")
def rematch(player: ThePlayer, house: TheHouse, game: str) -> View:
    house.limits.new_games.spend(player.id)
    started = player.rematch(game)
    house.news.publish(view_of(player, player.open(game)))
    return view_of(player, started)


@router.get("/games/{game}/events", response_class=StreamingResponse, dependencies=[OPEN_STREAM])
def follow(player: ThePlayer, house: TheHouse, game: str) -> StreamingResponse:
    """Server-sent events: the player's whole view now, and after each move. So a reconnection misses nothing."""
    player.open(game)
    return StreamingResponse(_views(house, player, game), media_type="text/event-stream")


async def _views(house: House, player: Player, game: str) -> AsyncIterator[bytes]:
    yield b"retry: 1000\n\n"
    with house.news.following(game) as inbox:
        first = await run_in_threadpool(lambda: view_of(player, player.open(game)))
        view: View | None = first
        while view:
            # The two players' views differ only in whose seats they are.
            yield b"data: " + VIEW.dump_json(replace(view, seats=first.seats)) + b"\n\n"
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        view = await inbox.get()
                    break
                yield b": still here\n\n"
