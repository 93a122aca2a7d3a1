from datetime import date
from typing import Annotated

import typer

from pegwise.cli.options import RedKeys, with_rules
from pegwise.game import RuleError, Rules


@with_rules
def play(
    rules: Rules,
    seed: Annotated[str | None, typer.Option(metavar="S", help="The same seed hides the same code anywhere.")] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's code.")] = False,
    new: Annotated[bool, typer.Option("--new", help="Start afresh instead of resuming.")] = False,
    red_keys: RedKeys = False,
) -> None:
    """Play in the terminal. An unfinished game with the same options is resumed.

    Example: pegwise play --no-repeats
    """
    from pegwise.cli.screen import Screen
    from pegwise.cli.terminal import Terminal
    from pegwise.play import setup
    from pegwise.play.player import Player
    from pegwise.store.database import Database

    if seed is not None and daily:
        raise RuleError("Choose only one of --seed and --daily.")
    if daily:
        agreed = setup.daily(rules, date.today())
    elif seed is not None:
        agreed = setup.challenge(rules, seed)
    else:
        agreed = setup.solo(rules)
    player = Player(Database())
    sitting = player.start(agreed) if new else player.resume(agreed)
    Terminal(player, sitting, Screen(rules, red_keys=red_keys)).run()
