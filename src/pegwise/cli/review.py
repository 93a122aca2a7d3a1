from typing import Annotated

import typer

from pegwise.cli.files import read_game_file
from pegwise.cli.options import Json, RedKeys, with_rules
from pegwise.cli.output import print_json
from pegwise.game import Rules


@with_rules
def review(
    rules: Rules,
    file: Annotated[str, typer.Argument(help="A guess and its clue on each line. - is standard input.")],
    red_keys: RedKeys = False,
    json: Json = False,
) -> None:
    """Grade each guess of a game, and tell skill from luck.

    Example: pegwise review game.txt
    """
    from pegwise.cli.assistance import complain_of, diagnosis_json, show_diagnosis
    from pegwise.cli.reviewing import review_json, show_review
    from pegwise.cli.screen import Screen
    from pegwise.coach import review as coach
    from pegwise.coach.repairs import diagnose
    from pegwise.solver.space import remaining

    transcript = read_game_file(file, rules)
    board, screen = transcript.board, Screen(rules, red_keys=red_keys)
    if not remaining(board):
        diagnosis = diagnose(board)
        complain_of(transcript, diagnosis)
        if json:
            print_json({"rows": [], "remaining": 0, **diagnosis_json(diagnosis)})
        else:
            show_diagnosis(screen, diagnosis)
        raise typer.Exit(1)
    if json:
        print_json(review_json(rules, coach.review(board)))
    else:
        show_review(screen, board)
