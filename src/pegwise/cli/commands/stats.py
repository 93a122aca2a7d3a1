from typing import Annotated

import typer

from pegwise.cli.files import check_writable, open_file, write_file
from pegwise.cli.options import Json
from pegwise.cli.render.console import complain, open_console, print_json


def stats(
    review: Annotated[bool, typer.Option("--review", help="First work out the cost of your recent games.")] = False,
    export_to: Annotated[str | None, typer.Option("--export", metavar="FILE", help="Save your games as JSON.")] = None,
    import_from: Annotated[str | None, typer.Option("--import", metavar="FILE", help="Add exported games.")] = None,
    json: Json = False,
) -> None:
    """Show your best scores, your history and what to work on, or move them to another machine.

    Example: pegwise stats --export games.json
    """
    from pegwise.api import history, practice, reviews
    from pegwise.cli.local import local_context
    from pegwise.cli.render.statistics import show_path, show_statistics
    from pegwise.play.records.export import export_history

    with local_context() as context:
        if import_from is not None:
            with open_file(import_from) as file:
                complain(history.import_games(context, file).summary)
        if review:
            reviews.review_recent_games(context)
        if export_to is not None:
            check_writable(export_to)
            exported = export_history(context.player)
            write_file(export_to, [exported.text])
            complain(exported.summary)
        if json and export_to != "-":
            print_json(history.get_statistics(context))
        elif export_to is None:
            console = open_console()
            show_statistics(console, history.get_statistics(context))
            show_path(console, practice.get_path(context), practice.own_mistakes(context).due)
