"""A player's cards, as they are saved: one for each position, and only so many."""

from collections.abc import Collection, Iterable
from sqlite3 import Connection

from pydantic import TypeAdapter

from pegwise.coach.training.cards import Card, position_key
from pegwise.game import Board, Code
from pegwise.game.symbols import as_stored
from pegwise.store import profiles

MAX_CARDS = 200
CARD = TypeAdapter(Card)


@as_stored()
def cards_of(db: Connection, player: str) -> list[Card]:
    return [CARD.validate_json(text) for text in profiles.positions_of(db, player)]


@as_stored()
def card_at(db: Connection, player: str, key: str) -> Card | None:
    text = profiles.position(db, player, key)
    return CARD.validate_json(text) if text else None


def save_card(db: Connection, player: str, card: Card) -> None:
    profiles.save_position(db, player, card.key, CARD.dump_json(card).decode())


def add_cards(db: Connection, player: str, cards: Iterable[Card]) -> None:
    """Past the limit, the retired go first, and then those left alone for longest."""
    for card in cards:
        kept = card_at(db, player, card.key)
        if kept is None or card.supersedes(kept):
            save_card(db, player, card)
    if profiles.count_positions(db, player) > MAX_CARDS:
        ranked = sorted(cards_of(db, player), key=lambda card: (not card.retired, card.touched), reverse=True)
        profiles.drop_positions(db, player, (card.key for card in ranked[MAX_CARDS:]))


def drop_cards(db: Connection, player: str, game: str, guesses: Collection[tuple[Board, Code]]) -> None:
    """Forget any cards that were made from these guesses of a game, each with its position."""
    cards = (card_at(db, player, position_key(board)) for board, _ in guesses)
    made = [card.key for card in cards if card and card.game == game and (card.board, card.played) in guesses]
    profiles.drop_positions(db, player, made)
