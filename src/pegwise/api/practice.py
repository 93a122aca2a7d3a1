"""The path, and a player's own mistakes as positions to play again."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field

from pegwise.api.route import Context, get, post
from pegwise.coach.review.assessment import Assessment, assess
from pegwise.coach.review.verdicts import VERDICTS
from pegwise.coach.training.cards import Card, due_cards, fate_of, state_of_the_deck
from pegwise.coach.training.path import Path, path_of
from pegwise.game import Board, Code
from pegwise.game.words import counted
from pegwise.notation.codes import marked_up
from pegwise.play.pieces import Pieces, pieces_of
from pegwise.play.records import deck
from pegwise.play.records.statistics import recent_games
from pegwise.play.view import RowView, row_views
from pegwise.solver.advice.grading import FEW_ROWS
from pegwise.store import results
from pegwise.store.logs import StaleError

NO_GAMES = "You have no finished games to learn from yet. The drills need none."
MOVED_ON = "This position has been played elsewhere since it was shown, so that try was not counted."


@dataclass(frozen=True)
class PracticePosition:
    key: str
    showing: str
    """An answer names it, so that one which is sent twice counts once."""
    title: str
    text: str
    pieces: Pieces
    rows: list[RowView]
    may_repeat: bool


@dataclass(frozen=True)
class OwnMistakes:
    due: int
    waiting: int
    """Recent games that may add some, once they are reviewed."""
    text: str
    """How many are due, or why none is."""
    position: PracticePosition | None


@dataclass(frozen=True)
class PositionAnswer:
    showing: str
    guess: Code | None = None
    """None gives up, which fails the position."""


@dataclass(frozen=True)
class PositionJudged:
    passed: bool
    remarks: list[str]
    """The verdict comes first. For someone who gave up, they are of the guess from the game."""
    best_guess: Code
    then: str
    """What was played in the game, in the colours on show."""
    fate: str
    """When the position comes back. Only the first answer to a showing decides that."""


@get("/path")
def get_path(context: Context) -> Path:
    """Say what to work on next. It reviews nothing, so games may be `waiting` for that."""
    return path_of(recent_games(context.player))


@get("/practice")
def own_mistakes(context: Context, habit: str | None = None, *, now: datetime | None = None) -> OwnMistakes:
    """With the position to play next. Those of the habit come first."""
    now, games = now or datetime.now(UTC), recent_games(context.player)
    with context.player.database.reading() as db:
        cards, played = deck.cards_of(db, context.player.id), results.has_results(db, context.player.id)
    due, waiting = due_cards(cards, now, habit), sum(game.habits is None for game in games)
    if waiting and not due:
        text = f"Nothing is due yet, with {counted(waiting, 'game')} still to review."
    elif cards:
        text = state_of_the_deck(cards, now)
    else:
        text = "Nothing is due: no weak guess has been kept from your games." if played else NO_GAMES
    return OwnMistakes(len(due), waiting, text, _position(due[0]) if due else None)


@post("/practice/{key}", slow=True)
def answer_position(
    context: Context,
    key: Annotated[str, Field(pattern="^[0-9a-f]{24}$")],
    body: PositionAnswer,
    *,
    now: datetime | None = None,
) -> PositionJudged:
    """Judge a guess. Only the first answer to a showing counts."""
    now, player = now or datetime.now(UTC), context.player
    board, played = _card_shown(context, key, body.showing).shuffled(body.showing)
    guess = played if body.guess is None else board.rules.check_guess(body.guess)
    found = assess(board, guess, context.coach)
    passed = body.guess is not None and not found.poor
    with player.database.writing() as db:
        # It is read again, since the same answer may have been counted while this one was being judged.
        card = _card_shown(context, key, body.showing)
        if body.showing == card.showing:
            card = card.tried(now, passed=passed)
            deck.save_card(db, player.id, card)
    remarks = [_best(found) if body.guess is None else _verdict(found), *(remark.text for remark in found.remarks)]
    then = f"In these colours, your guess in the game was {marked_up(played)}."
    if body.guess == played:
        then = "In these colours, that is just what you played in the game."
    return PositionJudged(passed, remarks, found.best_guess, then, fate_of(card, now))


def _card_shown(context: Context, key: str, showing: str) -> Card:
    with context.player.database.reading() as db:
        card = deck.card_at(db, context.player.id, key)
    if card and (showing == card.showing or (card.last_try and showing == card.last_try.showing)):
        return card
    raise StaleError(MOVED_ON)


def _position(card: Card) -> PracticePosition:
    board, _ = card.shuffled(card.showing)
    rules = board.rules
    return PracticePosition(
        key=card.key,
        showing=card.showing,
        title=rules.title,
        text=_prompt(board),
        pieces=pieces_of(rules),
        rows=row_views(board),
        may_repeat=not rules.distinct_guesses,
    )


def _prompt(board: Board) -> str:
    if not board.rows:
        return "You once opened a game with a weak guess. Play a better opener."
    where = "here, in other colours" if board.rules.is_symmetric else "here"
    prompt = f"You once made a weak guess {where}. Play a better one."
    if board.rows_left == 1:
        return f"{prompt} This is the last row."
    return f"{prompt} There are {board.rows_left} rows left." if board.rows_left <= FEW_ROWS else prompt


def _verdict(found: Assessment) -> str:
    return f"{VERDICTS[found.verdict]}{'' if found.exact else ' (an estimate)'}."


def _best(found: Assessment) -> str:
    best = "The best guess" if found.exact else "The best guess that we found"
    return f"{best} is on the board. Now for your old one."
