from typing import TYPE_CHECKING

from pegwise.cli.options import Json
from pegwise.cli.output import open_console, print_json
from pegwise.game.words import counted, guesses

if TYPE_CHECKING:
    from rich.console import Console

    from pegwise.play.statistics import Statistics

RECENT_GAMES = 10


def stats(json: Json = False) -> None:
    """Show your best scores and history."""
    from pegwise.play.player import Player
    from pegwise.play.statistics import statistics_of
    from pegwise.store.database import Database

    statistics = statistics_of(Player(Database()))
    if json:
        print_json(statistics)
    else:
        _show(open_console(), statistics)


def _show(console: "Console", statistics: "Statistics") -> None:
    from datetime import datetime

    from pegwise.cli.histogram import print_histogram

    if not statistics.games:
        console.print("No finished games yet. Try: pegwise play")
        return
    for record in statistics.records:
        console.print(record.title, style="bold")
        helped = f", and {record.assisted:,} more assisted" if record.assisted else ""
        console.print(f"Won {record.won:,} of {counted(record.played, 'game')}{helped}.")
        if record.best:
            console.print(f"Best score {guesses(record.best)}, mean {record.mean:.2f}.")
            console.print(f"Streak {record.streak:,}, longest {record.longest_streak:,}.")
            print_histogram(console, record.distribution)
        console.print()
    console.print("Latest games", style="bold")
    for game in statistics.history[:RECENT_GAMES]:
        day = datetime.fromisoformat(game.finished).astimezone().date()
        result = f"won in {game.guesses}" if game.won else f"lost after {game.guesses}"
        console.print(f"{day}  {game.title}: {result}{' (assisted)' if game.assisted else ''}")
