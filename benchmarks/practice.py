"""How quickly Learn opens over 10,000 stored games, warm."""

import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import httpx2

from coach import played
from measure import ms, percentile, print_table, server
from pegwise import Rules
from pegwise.api.reviews import review_round
from pegwise.api.route import Context
from pegwise.cli.local import local_coach
from pegwise.play.moves import Answer, Guess, Hide
from pegwise.play.player import Player
from pegwise.play.setup import solo
from pegwise.store.database import Database

GAMES, REVIEWED, REQUESTS = 10_000, 400, 30
WORK = {
    "The path": ("GET", "/api/path"),
    "The next of your own mistakes": ("GET", "/api/practice"),
    "Finding that no game waits for a review": ("POST", "/api/statistics/reviews"),
}


def store_games(home: Path) -> None:
    """Enough of the latest are reviewed to fill the store of mistakes."""
    boards = [board for seed in range(REVIEWED) if (board := played(Rules(), seed)).solved]
    with closing(Database(home)) as database, database.writing():
        context = Context(Player(database), local_coach())
        for number in range(GAMES):
            rows = boards[number % len(boards)].rows
            moves = [move for guess, clue in rows for move in (Guess(guess), Answer(*clue))]
            sitting = context.player.start(solo(Rules()), [Hide(rows[-1].guess), *moves])
            if number >= GAMES - REVIEWED:
                review_round(context, sitting.table.id)


def rows() -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as home:
        store_games(Path(home))
        with server(home=Path(home)) as (url, _), httpx2.Client(base_url=url) as client:
            for name, request in WORK.items():
                answers = [client.request(*request).raise_for_status() for _ in range(REQUESTS + 1)]
                times = [answer.elapsed.total_seconds() for answer in answers[1:]]
                yield [name, ms(percentile(times, 0.5)), ms(max(times))]


if __name__ == "__main__":
    print_table([f"Over HTTP, with {GAMES:,} games", "Median", "Slowest"], rows())
