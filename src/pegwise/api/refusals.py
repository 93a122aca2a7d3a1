"""Every refusal has a status, and a `message` that is written for a player."""

import json
from dataclasses import asdict, dataclass

from pegwise.game import NotationError, PegwiseError, WrongMarkError
from pegwise.game.words import KeyNames
from pegwise.play.player import NoSuchGameError, NotYourTurnError
from pegwise.store.database import StoreError
from pegwise.store.logs import AlreadyPlayedError, StaleError


class NotFoundError(PegwiseError):
    """There is no such address, lesson or drill."""


class RowsDoNotFitError(PegwiseError):
    """The rows could not have been played under the new rules."""


STATUS = {
    NotYourTurnError: 403,
    NotFoundError: 404,
    NoSuchGameError: 404,
    StaleError: 409,
    RowsDoNotFitError: 412,
    StoreError: 507,
}


@dataclass(frozen=True)
class Refusal:
    message: str
    secret: bool = False
    """The message tells part of a hidden code, so it is for the maker's eyes alone."""
    played: bool = False
    """The move was refused only because it has been played already."""

    def as_json(self) -> bytes:
        """A flag is there only if it is raised."""
        fields = {name: value for name, value in asdict(self).items() if value is not False}
        return json.dumps(fields, ensure_ascii=False).encode(errors="replace")


def status_of(error: PegwiseError) -> int:
    return next((status for kind, status in STATUS.items() if isinstance(error, kind)), 422)


def refusal_for(error: PegwiseError, keys: KeyNames) -> Refusal:
    # A remedy names command-line options, which the page does not have.
    message = error.reason if isinstance(error, NotationError) and error.remedy else error.message(keys)
    return Refusal(message, secret=isinstance(error, WrongMarkError), played=isinstance(error, AlreadyPlayedError))
