from functools import partial
from typing import Annotated

import typer

from pegwise.cli.game_files import GameFile
from pegwise.cli.options import ClueOrderOption, Json, RedKeys, with_rules
from pegwise.cli.render.console import complain, print_json
from pegwise.game import ContradictionError, Rules


@with_rules
def review(
    rules: Rules,
    file: Annotated[
        str | None,
        typer.Argument(help="A guess and its clue on each line. - is standard input. None: your last game."),
    ] = None,
    red_keys: RedKeys = False,
    json: Json = False,
    clue_order: ClueOrderOption = None,
) -> None:
    """Grade each guess of a game, and tell skill from luck. With no file, your last game, under its own rules.

    Example: pegwise review game.txt
    """
    if file is None:
        _review_last_game(red_keys=red_keys, json=json)
    else:
        _review_file(GameFile("review", file, rules, clue_order, red_keys, json))


def _review_last_game(*, red_keys: bool, json: bool) -> None:
    from pegwise.cli.local import local_context
    from pegwise.cli.render.review import review_json, show_review
    from pegwise.cli.render.screen import Screen
    from pegwise.service.reviews import last_round, review_round

    with local_context(red_keys=red_keys) as context:
        last = last_round(context)
        heading = f"Your last game: {last.description}"
        if json:
            complain(heading)
            print_json(review_json(last.rules, review_round(context, last.game, last.round).review))
        else:
            screen = Screen(last.rules, context.coach.keys)
            screen.say(heading, "\n", style="bold")
            show_review(screen, lambda: review_round(context, last.game, last.round).review)


def _review_file(file: GameFile) -> None:
    from pegwise.cli.local import local_coach
    from pegwise.cli.render.assistant import complain_of, diagnosis_json, show_diagnosis
    from pegwise.cli.render.reading import reading_json, show_reading
    from pegwise.cli.render.review import review_json, show_review
    from pegwise.cli.render.screen import Screen
    from pegwise.coach.repairs import diagnose
    from pegwise.coach.review import report

    transcript, coach = file.read(), local_coach(red_keys=file.red_keys)
    screen = Screen(file.rules, coach.keys)
    try:
        if file.json:
            print_json(review_json(file.rules, report.review(transcript.board, coach)) | reading_json(transcript))
        else:
            show_reading(screen, transcript)
            show_review(screen, partial(report.review, transcript.board, coach))
    except ContradictionError:
        diagnosis = diagnose(transcript.board, coach.keys)
        complain_of(transcript, diagnosis, coach.keys)
        if file.json:
            print_json({"rows": [], "remaining": 0, **diagnosis_json(diagnosis), **reading_json(transcript)})
        else:
            show_diagnosis(screen, diagnosis)
        raise typer.Exit(1) from None
