"""A player's past games: the list, their statistics, and moving them to another machine."""

from typing import IO

from pegwise.play.records import export, importing, listing
from pegwise.play.records.statistics import Statistics, statistics_of
from pegwise.service.context import Context


def list_games(context: Context, after: str | None = None) -> listing.GameList:
    return listing.list_games(context.player, after)


def get_statistics(context: Context, offset: int = 0) -> Statistics:
    return statistics_of(context.player, offset)


def export_games(context: Context) -> export.Export:
    return export.export_history(context.player)


def import_games(context: Context, file: IO[bytes]) -> importing.Imported:
    return importing.import_history(context.player, file)
