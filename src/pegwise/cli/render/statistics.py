"""A player's record, and what to work on, as terminal text."""

from datetime import datetime

from rich.console import Console

from pegwise.cli.render.bars import print_histogram
from pegwise.coach.training.path import Path
from pegwise.game.words import counted, guesses
from pegwise.play.records.statistics import Statistics

RECENT_GAMES = 10


def show_statistics(console: Console, statistics: Statistics) -> None:
    if not (statistics.games or statistics.puzzles):
        console.print("No finished games yet. Try: pegwise play")
    for tally in statistics.puzzles:
        solved = f"solved {tally.solved:,} of {tally.played:,}"
        console.print(f"{tally.title}: {solved}, {tally.clean:,} at the first try without hints.")
    if not statistics.games:
        return
    if statistics.puzzles:
        console.print()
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
            console.print(record.trend.text)
        if record.costliest:
            console.print(f"Costliest habit: {record.costliest.name} ({record.costliest.cost:.2f} guesses a game).")
        console.print()
    console.print("Latest games", style="bold")
    for game in statistics.history[:RECENT_GAMES]:
        day = datetime.fromisoformat(game.finished).astimezone().date()
        result = f"won in {game.guesses}" if game.won else f"lost after {game.guesses}"
        console.print(f"{day}  {game.title}: {result}{' (assisted)' if game.assisted else ''}")


def show_path(console: Console, path: Path, due: int) -> None:
    if not (path.games or path.waiting):
        return
    console.print()
    console.print("Your path", style="bold")
    console.print(path.standing)
    if path.games:
        focus = path.focus.habit if path.focus else None
        for rung in path.ladder:
            if rung.habit in (None, focus):
                console.print(f"  {rung.figure:4}  {rung.name}", style="bold" if rung.you else None)
    if path.focus:
        console.print(f"Work on this next: {path.focus.name}. {path.focus.evidence}")
        console.print(path.focus.instead)
    elif path.instead_of_focus:
        console.print(path.instead_of_focus)
    if due:
        console.print(f"{counted(due, 'position')} from your own games to play, under Learn: pegwise serve")
    if path.waiting:
        console.print(f"To count {counted(path.waiting, 'more recent game')}, run: pegwise stats --review")
