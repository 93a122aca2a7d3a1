from typing import TYPE_CHECKING, Annotated

import typer

from pegwise.cli.game_files import GameFile
from pegwise.cli.options import ClueOrderOption, Json, RedKeys, with_rules
from pegwise.cli.render.console import print_json
from pegwise.game import Rules
from pegwise.notation.clues.convention import ClueOrder

if TYPE_CHECKING:
    from pegwise.coach.assistant import Assistance


@with_rules
def assist(
    rules: Rules,
    file: Annotated[
        str | None, typer.Argument(help="A guess and its clue on each line. - is standard input. None: a prompt.")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="At the prompt, start afresh instead of resuming.")] = False,
    red_keys: RedKeys = False,
    json: Json = False,
    clue_order: ClueOrderOption = None,
) -> None:
    """Get help with a game played elsewhere, and find a clue that is wrong.

    Example: echo "1122 1 0" | pegwise assist -
    """
    if file is None:
        answer = _at_the_prompt(rules, clue_order, new=new, red_keys=red_keys, json=json)
    else:
        answer = _from_a_file(GameFile("assist", file, rules, clue_order, red_keys, json))
    if answer.diagnosis:
        raise typer.Exit(1)


def _at_the_prompt(rules: Rules, order: ClueOrder | None, *, new: bool, red_keys: bool, json: bool) -> "Assistance":
    from pegwise.cli.interactive.assistant import AssistantPrompt
    from pegwise.cli.local import local_context
    from pegwise.cli.render.assistant import assistance_json
    from pegwise.cli.render.live import open_screen
    from pegwise.play import setup
    from pegwise.service.new_games import replace_game, resume_game

    with local_context(red_keys=red_keys) as context:
        view = (replace_game if new else resume_game)(context, setup.assistant(rules))
        screen = open_screen(view.setup.rules, context.coach.keys, aside=json)
        answer = AssistantPrompt(context, view, screen, order).run()
    if json:
        # A saved game's rules may have been changed since it began.
        print_json(assistance_json(screen.rules, answer))
    return answer


def _from_a_file(file: GameFile) -> "Assistance":
    from pegwise.cli.local import local_coach
    from pegwise.cli.render.assistant import assistance_json, complain_of, show_assistance
    from pegwise.cli.render.reading import reading_json, show_reading
    from pegwise.cli.render.screen import Screen
    from pegwise.coach import assistant

    transcript, coach = file.read(), local_coach(red_keys=file.red_keys)
    screen = Screen(file.rules, coach.keys, aside=file.json)
    if not file.json:
        show_reading(screen, transcript)
    with screen.thinking():
        answer = assistant.assist(transcript.board, coach)
    if answer.diagnosis:
        complain_of(transcript, answer.diagnosis, coach.keys)
    if file.json:
        print_json(assistance_json(file.rules, answer) | reading_json(transcript))
        return answer
    show_assistance(screen, answer, grid=True)
    if assistant.is_riddle(transcript.board):
        screen.console.print(f"To see why, run: {file.given_to('explain')}", soft_wrap=True)
    return answer
