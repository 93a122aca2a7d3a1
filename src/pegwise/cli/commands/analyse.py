"""The commands that look at codes or at a written game: score, assist, explain and review."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from pegwise.cli.files import GameFile
from pegwise.cli.options import ClueOrderOption, Figures, Json, RedKeys, with_rules
from pegwise.cli.render.console import complain, print_json
from pegwise.game import PRESETS, ContradictionError, Rules
from pegwise.game.words import BLACK_KEYS, RED_KEYS, KeyNames
from pegwise.notation.clues.convention import ClueOrder
from pegwise.notation.codes import read_code
from pegwise.notation.transcript.reader import Transcript


@with_rules
def score(
    rules: Rules,
    secret: Annotated[str, typer.Argument(help="The hidden code.")],
    guess: Annotated[str, typer.Argument(help="The guess to mark.")],
    json: Json = False,
) -> None:
    """Give the clue for one guess.

    Example: pegwise score 4462 1122
    """
    clue = rules.score(rules.check_secret(read_code(secret, rules)), rules.check_guess(read_code(guess, rules)))
    if json:
        print_json(clue._asdict())
    else:
        print(rules.clue_words(clue))


if TYPE_CHECKING:
    from pegwise.coach.assistant import Assistance


@with_rules
def assist(
    rules: Rules,
    file: Annotated[
        str | None, typer.Argument(help="A guess and its clue on each line. - is standard input. None: a prompt.")
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="At the prompt, start afresh instead of resuming.")] = False,
    figures: Figures = False,
    red_keys: RedKeys = False,
    json: Json = False,
    clue_order: ClueOrderOption = None,
) -> None:
    """Get help with a game played elsewhere, and find a clue that is wrong.

    Example: echo "1122 1 0" | pegwise assist -
    """
    if file is None:
        answer = _at_the_prompt(rules, clue_order, new=new, red_keys=red_keys, json=json, figures=figures)
    else:
        answer = _from_a_file(GameFile("assist", file, rules, clue_order, red_keys, json, figures))
    if answer.diagnosis:
        raise typer.Exit(1)


def _at_the_prompt(
    rules: Rules, order: ClueOrder | None, *, new: bool, red_keys: bool, json: bool, figures: bool
) -> "Assistance":
    from pegwise.api.new_games import replace_game, resume_game
    from pegwise.cli.local import local_context
    from pegwise.cli.prompts.assistant import AssistantPrompt, open_a_terminal
    from pegwise.cli.prompts.prompt import Prompt
    from pegwise.cli.render.assistant import assistance_json
    from pegwise.cli.render.live import open_screen
    from pegwise.play import setup

    prompt = Prompt()
    with local_context(red_keys=red_keys) as context:
        if rules.words == ():
            view = open_a_terminal(context, rules, prompt, new=new)
        else:
            view = (replace_game if new else resume_game)(context, setup.assistant(rules))
        screen = open_screen(view.setup.rules, context.coach.keys, aside=json, figures=figures)
        answer = AssistantPrompt(context, view, screen, prompt, order, new=new).run()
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
    screen = Screen(file.rules, coach.keys, aside=file.json, figures=file.figures)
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
    if assistant.is_riddle(transcript.board) and not file.rules.words:
        screen.console.print(f"To see why, run: {file.given_to('explain')}", soft_wrap=True)
    return answer


if TYPE_CHECKING:
    from pegwise.coach.reasoning.explanation import Explanation


@with_rules
def explain(
    rules: Rules,
    file: Annotated[str, typer.Argument(help="A guess and its clue on each line. - is standard input.")],
    red_keys: RedKeys = False,
    json: Json = False,
    clue_order: ClueOrderOption = None,
) -> None:
    """Show what follows from the rows of a game, in steps that you can check with a pencil.

    Example: echo "1122 0 2" | pegwise explain -
    """
    from pegwise.cli.render.coach import explanation_json
    from pegwise.cli.render.reading import reading_json
    from pegwise.coach.reasoning import explanation

    transcript = GameFile("explain", file, rules, clue_order, red_keys, json).read()
    keys = RED_KEYS if red_keys else BLACK_KEYS
    found = explanation.explain(transcript.board, keys)
    if not found.fits:
        _name_the_lines(transcript, keys)
    if json:
        print_json(explanation_json(transcript.rules, found) | reading_json(transcript))
    else:
        _show(transcript, found, keys)
    if not found.fits:
        raise typer.Exit(1)


def _name_the_lines(transcript: Transcript, keys: KeyNames) -> None:
    from pegwise.cli.render.assistant import complain_of
    from pegwise.coach.assistant import diagnose

    complain_of(transcript, diagnose(transcript.board, keys), keys)


def _show(transcript: Transcript, found: "Explanation", keys: KeyNames) -> None:
    from pegwise.cli.render.coach import show_explanation
    from pegwise.cli.render.reading import show_reading
    from pegwise.cli.render.screen import Screen

    screen = Screen(transcript.rules, keys)
    show_reading(screen, transcript)
    show_explanation(screen, found)


@with_rules
def review(
    rules: Rules,
    file: Annotated[
        str | None,
        typer.Argument(help="A guess and its clue on each line. - is standard input. None: your last game."),
    ] = None,
    figures: Figures = False,
    red_keys: RedKeys = False,
    json: Json = False,
    clue_order: ClueOrderOption = None,
) -> None:
    """Grade each guess of a game, and tell skill from luck. With no file, your last game, under its own rules.

    Example: pegwise review game.txt
    """
    if file is None:
        _review_last_game(red_keys=red_keys, json=json, figures=figures)
    else:
        _review_file(GameFile("review", file, rules, clue_order, red_keys, json, figures))


def _review_last_game(*, red_keys: bool, json: bool, figures: bool) -> None:
    from pegwise.api.reviews import last_round, review_round
    from pegwise.cli.local import local_context
    from pegwise.cli.render.coach import review_json, show_review
    from pegwise.cli.render.screen import Screen

    with local_context(red_keys=red_keys) as context:
        last = last_round(context)
        heading = f"Your last game: {last.description}"
        if json:
            complain(heading)
            print_json(review_json(last.rules, review_round(context, last.game, last.round).review))
        else:
            screen = Screen(last.rules, context.coach.keys, figures=figures)
            screen.say(heading, "\n", style="bold")
            show_review(screen, lambda: review_round(context, last.game, last.round).review)


def _review_file(file: GameFile) -> None:
    from pegwise.cli.local import local_coach
    from pegwise.cli.render.assistant import complain_of, diagnosis_json, show_diagnosis
    from pegwise.cli.render.coach import review_json, show_review
    from pegwise.cli.render.reading import reading_json, show_reading
    from pegwise.cli.render.screen import Screen
    from pegwise.coach.assistant import diagnose, is_riddle
    from pegwise.coach.review import report

    transcript, coach = file.read(), local_coach(red_keys=file.red_keys)
    screen = Screen(file.rules, coach.keys, figures=file.figures)
    # A riddle's rows were nobody's choice.
    is_set = is_riddle(transcript.board) and (transcript.in_sentences or file.rules == PRESETS["lock"])
    reviewed = partial(report.review, transcript.board, coach, given=len(transcript.rows) if is_set else 0)
    try:
        if file.json:
            print_json(review_json(file.rules, reviewed()) | reading_json(transcript))
        else:
            show_reading(screen, transcript)
            show_review(screen, reviewed)
    except ContradictionError:
        diagnosis = diagnose(transcript.board, coach.keys)
        complain_of(transcript, diagnosis, coach.keys)
        if file.json:
            print_json({"rows": [], "remaining": 0, **diagnosis_json(diagnosis), **reading_json(transcript)})
        else:
            show_diagnosis(screen, diagnosis)
        raise typer.Exit(1) from None
