from typing import Annotated

import typer

from pegwise.cli.files import read_game_file
from pegwise.cli.options import Json, RedKeys, with_rules
from pegwise.cli.output import print_json
from pegwise.game import Rules


@with_rules
def assist(
    rules: Rules,
    file: Annotated[
        str | None, typer.Argument(help="A guess and its clue on each line. - is standard input. None: a prompt.")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="At the prompt, start afresh instead of resuming.")] = False,
    red_keys: RedKeys = False,
    json: Json = False,
) -> None:
    """Get help with a game played elsewhere, and find a clue that is wrong.

    Example: echo "1122 1 0" | pegwise assist -
    """
    from pegwise.cli.assist_prompt import AssistPrompt
    from pegwise.cli.assistance import assistance_json, complain_of, show_assistance
    from pegwise.cli.screen import Screen
    from pegwise.coach import assistant
    from pegwise.play import setup
    from pegwise.play.player import Player
    from pegwise.store.database import Database

    screen = Screen(rules, aside=json, red_keys=red_keys)
    if file is None:
        player = Player(Database())
        sitting = (player.start if new else player.resume)(setup.assisted(rules))
        answer = AssistPrompt(player, sitting, screen).run()
    else:
        transcript = read_game_file(file, rules)
        with screen.thinking():
            answer = assistant.assist(transcript.board)
        if answer.diagnosis:
            complain_of(transcript, answer.diagnosis)
        if not json:
            show_assistance(screen, answer, grid=True)
    if json:
        print_json(assistance_json(rules, answer))
    if answer.diagnosis:
        raise typer.Exit(1)
