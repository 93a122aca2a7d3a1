"""A player's own mistake, and when it comes back. A card's JSON is a stored format: only add to it."""

import hashlib
import math
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from pegwise.game import Board, Code, Row
from pegwise.game.words import counted

PASSES_TO_RETIRE = 2
AFTER_A_FAIL = timedelta(minutes=10)
AFTER_A_PASS = timedelta(hours=20)
"""Less than a day, so that it is there for someone who plays at about the same time each day."""


@dataclass(frozen=True)
class Try:
    showing: str
    passed: bool


@dataclass(frozen=True)
class Card:
    board: Board
    """As it stood before the weak guess."""
    played: Code
    habit: str
    game: str
    touched: datetime
    """When the guess was made, or else when the card was last tried."""
    passes: int = 0
    last_try: Try | None = None

    @property
    def key(self) -> str:
        return position_key(self.board)

    @property
    def retired(self) -> bool:
        return self.passes >= PASSES_TO_RETIRE

    @property
    def showing(self) -> str:
        """Names this turn of the card, and seeds its shuffle. It changes whenever the card does."""
        return hashlib.sha256(f"{self.board.rows} {self.touched.isoformat()}".encode()).hexdigest()[:16]

    def shuffled(self, showing: str) -> tuple[Board, Code]:
        """The board and the weak guess, as they look in that showing."""
        shuffle = shuffle_for(self.board, self.played, showing)
        return shuffle.board(self.board), shuffle.code(self.played)

    def wait(self, now: datetime) -> timedelta:
        """How long until it is due."""
        if self.last_try is None:
            return timedelta()
        rest = AFTER_A_PASS if self.last_try.passed else AFTER_A_FAIL
        return max(timedelta(), min(rest, rest - (now - self.touched)))

    def tried(self, now: datetime, *, passed: bool) -> "Card":
        # The showing must change, even if the clock has not.
        touched = now if now != self.touched else now + timedelta(microseconds=1)
        return replace(self, touched=touched, passes=self.passes + int(passed), last_try=Try(self.showing, passed))

    def supersedes(self, kept: "Card") -> bool:
        """It is later news of the same position. To review a game again is no news, even if the game has gone on."""
        return self.touched > kept.touched and (self.game != kept.game or self.last_try is not None)


def due_cards(cards: Sequence[Card], now: datetime, habit: str | None = None) -> list[Card]:
    """First those of the habit, then those that have been tried before, and otherwise the latest first."""
    due = [card for card in cards if not (card.retired or card.wait(now))]
    return sorted(due, key=lambda card: (card.habit == habit, card.last_try is not None, card.touched), reverse=True)


def state_of_the_deck(cards: Sequence[Card], now: datetime) -> str:
    """For a player who has at least one card."""
    if due := due_cards(cards, now):
        return f"{counted(len(due), 'position')} to play."
    if waits := [card.wait(now) for card in cards if not card.retired]:
        return f"Nothing is due. The next position comes back in {_in_words(min(waits))}."
    return "Nothing is due. You have put right every position that was kept."


def fate_of(card: Card, now: datetime) -> str:
    """For a card that has been tried."""
    if card.retired:
        return "You have passed this position twice, so it retires."
    if wait := card.wait(now):
        return f"This position comes back in {_in_words(wait)}."
    return "This position is due again now."


def _in_words(wait: timedelta) -> str:
    minutes = math.ceil(wait / timedelta(minutes=1))
    return counted(minutes, "minute") if minutes < 60 else counted(round(minutes / 60), "hour")


Columns = tuple[tuple[int, ...], ...]
"""The guesses on a board, a slot at a time."""


@dataclass(frozen=True)
class Shuffle:
    colours: dict[int, int]
    """What each colour becomes."""
    slots: Sequence[int]
    """Where each slot's peg comes from."""

    def code(self, code: Code) -> Code:
        return tuple(self.colours[code[slot]] for slot in self.slots)

    def board(self, board: Board) -> Board:
        return replace(board, rows=tuple(Row(self.code(guess), clue) for guess, clue in board.rows))


def shuffle_for(board: Board, guess: Code, seed: str) -> Shuffle:
    """No colour stays as it was, and neither the rows nor the guess look as they did.

    But where the rules tell colours or slots apart, a shuffle would be another position, so nothing moves.
    """
    chance, palette, slots = random.Random(seed), board.rules.palette, range(board.rules.pegs)
    if not board.rules.is_symmetric:
        return Shuffle({colour: colour for colour in palette}, slots)
    colours = list(palette)
    while any(old == new for old, new in zip(palette, colours, strict=True)):
        chance.shuffle(colours)
    order = list(slots)
    while order == list(slots):
        chance.shuffle(order)
    shuffle = Shuffle(dict(zip(palette, colours, strict=True)), order)
    # Swapping two colours and also their slots can undo itself. New colours alone cannot.
    if shuffle.code(guess) == guess or (board.rows and shuffle.board(board) == board):
        return replace(shuffle, slots=slots)
    return shuffle


def position_key(board: Board) -> str:
    """The same for two boards just when one is a shuffle of the other. It is stored, so it must never change."""
    columns = tuple(zip(*(guess for guess, _ in board.rows), strict=True))
    clues = [tuple(clue) for _, clue in board.rows]
    form = _least_form(columns) if board.rules.is_symmetric else (columns, board.rules.known)
    return hashlib.sha256(f"{board.rules.key} {form} {clues}".encode()).hexdigest()[:24]


def _least_form(columns: Columns) -> Columns:
    """The least of all their shuffles. Each slot in turn is given the least column that is left, keeping any ties."""
    forms = {columns}
    for slot in range(len(columns)):
        tried = {
            _renumbered((*form[:slot], form[chosen], *form[slot:chosen], *form[chosen + 1 :]))
            for form in forms
            for chosen in range(slot, len(columns))
        }
        least = min(tried)[: slot + 1]
        forms = {form for form in tried if form[: slot + 1] == least}
    return min(forms)


def _renumbered(columns: Iterable[tuple[int, ...]]) -> Columns:
    """With the colours numbered in the order that they are met."""
    numbers: dict[int, int] = {}
    return tuple(tuple(numbers.setdefault(colour, len(numbers)) for colour in column) for column in columns)
