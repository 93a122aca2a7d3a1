"""What only a match needs: inviting, joining, and playing again."""

from dataclasses import dataclass

from pegwise.api.route import Context, get, post
from pegwise.play.endings import terms_in_words
from pegwise.play.player import NoSuchGameError
from pegwise.play.setup import Setup
from pegwise.play.view import View


@dataclass(frozen=True)
class Invitation:
    setup: Setup
    title: str
    game: str | None
    """Set for a player who has a seat already."""
    terms: str
    host: str
    returning: str | None
    """The seat's name, if the match has begun."""


def invite_to(context: Context, game: str) -> str:
    """The unguessable part of the link that seats the other player."""
    invite = context.player.open(game).invite
    if invite is None:
        raise NoSuchGameError("This game has no seat to offer.")
    return invite


@post("/games/{game}/invitation")
def invite_again(context: Context, game: str) -> View:
    """Empty the guest's seat and give it a new link, for a guest who has changed browser."""
    return context.moved(context.player.invite_again(game))


@get("/invitations/{invite}")
def see_invitation(context: Context, invite: str) -> Invitation:
    table, seated = context.player.invitation(invite)
    setup, guest = table.setup, table.setup.guest_seat or 0
    return Invitation(
        setup=setup,
        title=setup.title,
        game=table.id if seated else None,
        terms=terms_in_words(setup),
        host=setup.seats[1 - guest].name,
        returning=setup.seats[guest].name if table.joined else None,
    )


@post("/invitations/{invite}")
def join(context: Context, invite: str, name: str) -> View:
    return context.moved(context.player.join(invite, name.strip()))


@post("/games/{game}/rematch", starts_a_game=True)
def rematch(context: Context, game: str) -> View:
    started = context.player.rematch(game)
    context.moved(context.player.open(game))
    return context.view(started)
