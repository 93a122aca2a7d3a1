"""What only a match needs: joining, and playing again."""

from dataclasses import dataclass

from pegwise.play.view import View
from pegwise.routes.route import Routes
from pegwise.service import matches
from pegwise.service.context import Context

routes = Routes()


@dataclass(frozen=True)
class Guest:
    name: str


@routes.post("/games/{game}/invitation")
def invite_again(context: Context, game: str) -> View:
    """Empties the guest's seat, and gives it a new link."""
    return matches.invite_again(context, game)


@routes.get("/invitations/{invite}")
def see_invitation(context: Context, invite: str) -> matches.Invitation:
    return matches.see_invitation(context, invite)


@routes.post("/invitations/{invite}")
def join(context: Context, invite: str, body: Guest) -> View:
    """Takes the one empty seat."""
    return matches.join(context, invite, body.name)


@routes.post("/games/{game}/rematch", starts_a_game=True)
def rematch(context: Context, game: str) -> View:
    return matches.rematch(context, game)
