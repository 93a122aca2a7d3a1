"""Routes that ask the solver something about a game in play."""

from dataclasses import dataclass

from fastapi import APIRouter

from pegwise.coach.hints import Step, hint_steps
from pegwise.game import Board
from pegwise.play.computer import computer_guess, needs_engine
from pegwise.play.moves import Guess
from pegwise.play.setup import Level
from pegwise.play.view import View, view_of
from pegwise.web.context import ThePlayer, Think

router = APIRouter(prefix="/api/games", tags=["solver"])


@dataclass(frozen=True)
class Seen:
    version: int


@dataclass(frozen=True)
class Hinted:
    view: View
    steps: list[Step]


@router.post("/{game}/computer")
def let_the_computer_guess(player: ThePlayer, think: Think, game: str, seen: Seen) -> View:
    def choose(board: Board, level: Level) -> Guess:
        return think(computer_guess, board, level) if needs_engine(level) else computer_guess(board, level)

    sitting = player.play_for_computer(player.open(game, seen.version), choose)
    return think.house.news.publish(view_of(player, sitting))


@router.post("/{game}/hint")
def ask_for_a_hint(player: ThePlayer, think: Think, game: str, seen: Seen) -> Hinted:
    """Marks the game as assisted."""
    sitting, steps = player.ask_for_hint(player.open(game, seen.version), lambda board: think(hint_steps, board))
    return Hinted(think.house.news.publish(view_of(player, sitting)), steps)
