from typing import TYPE_CHECKING, Annotated

import typer

from pegwise.cli.files import check_writable, read_file, write_file
from pegwise.cli.options import Json
from pegwise.cli.output import complain, open_console, print_json
from pegwise.game.words import counted, guesses

if TYPE_CHECKING:
    from rich.console import Console

    from pegwise.play.statistics import Statistics

RECENT_GAMES = 10


def stats(
    review: Annotated[bool, typer.Option("--review", help="First work out the cost of your recent games.")] = False,
    export_to: Annotated[str | None, typer.Option("--export", metavar="FILE", help="Save your games as JSON.")] = None,
    import_from: Annotated[str | None, typer.Option("--import", metavar="FILE", help="Add exported games.")] = None,
    json: Json = False,
) -> None:
    """Show your best scores and history, or move them to another machine.

    Example: pegwise stats --export games.json
    """
    from pegwise.coach import review as coach
    from pegwise.play import history
    from pegwise.play.player import Player
    from pegwise.play.reviews import review_backlog
    from pegwise.play.statistics import TREND_GAMES, statistics_of
    from pegwise.store.database import Database

    player = Player(Database())
    if import_from is not None:
        imported = history.import_history(player, read_file(import_from, history.MAX_BYTES))
        complain(f"Added {counted(imported.added, 'game')}; {imported.already_here:,} already here.")
    if review:
        review_backlog(player, coach.review, TREND_GAMES)
    if export_to is not None:
        check_writable(export_to)
        write_file(export_to, [history.export_history(player)])
    if export_to == "-":
        return
    if json:
        print_json(statistics_of(player))
    elif export_to is None:
        _show(open_console(), statistics_of(player))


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
        if costs := record.costs[-RECENT_GAMES:]:
            console.print(f"Guesses lost to choices, latest last: {' '.join(f'{cost:.2f}' for cost in costs)}")
        if record.mistakes:
            console.print(f"Commonest mistake: {next(iter(record.mistakes))}.")
        console.print()
    console.print("Latest games", style="bold")
    for game in statistics.history[:RECENT_GAMES]:
        day = datetime.fromisoformat(game.finished).astimezone().date()
        result = f"won in {game.guesses}" if game.won else f"lost after {game.guesses}"
        console.print(f"{day}  {game.title}: {result}{' (assisted)' if game.assisted else ''}")
