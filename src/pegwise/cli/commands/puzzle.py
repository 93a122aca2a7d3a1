from typing import Annotated, Literal

import typer

from pegwise.cli.files import check_writable, write_file
from pegwise.cli.options import Json, RedKeys, with_rules
from pegwise.cli.render.console import complain, print_json
from pegwise.coach.grades import GRADES, PuzzleGrade
from pegwise.game import PegwiseError, Rules
from pegwise.game.key_pegs import BLACK_KEYS, RED_KEYS, KeyNames
from pegwise.game.words import counted
from pegwise.notation.codes import write_code

Difficulty = Literal["easy", "medium", "hard"]
PUZZLES_ON_A_SHEET = 6


@with_rules
def puzzle(
    rules: Rules,
    seed: Annotated[str | None, typer.Option(metavar="S", help="The same seed gives the same puzzle anywhere.")] = None,
    grade: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="The hardest technique needed: 1 one count, 2 two counts, 3 a supposition, 4 several or a long one.",
        ),
    ] = None,
    difficulty: Annotated[
        Difficulty | None,
        typer.Option(metavar="NAME", help="An ungraded puzzle: easy, medium (the default) or hard."),
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write puzzles and their worked answers as HTML, to print.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", help=f"Puzzles on the sheet; {PUZZLES_ON_A_SHEET} by default.")
    ] = None,
    # A puzzle has no counter. The flag is taken, so that one alias can serve every game.
    no_counter: Annotated[bool, typer.Option("--no-counter", hidden=True)] = False,
    red_keys: RedKeys = False,
    json: Json = False,
) -> None:
    """Work out the one code that fits some rows. With --json, print the rows and the answer.

    Example: pegwise puzzle --grade 3 --count 8 --sheet puzzles.html
    """
    from pegwise.service.new_games import fresh_seed

    if grade is not None and grade not in GRADES:
        raise PegwiseError(f"The grades are 1 to {len(GRADES)}, not {grade}.")
    if grade and difficulty:
        raise PegwiseError("Give --grade or --difficulty, not both.")
    if count is not None and sheet is None:
        raise PegwiseError("--count is the number of puzzles on a sheet. Add --sheet FILE.")
    if json and sheet is not None:
        raise PegwiseError("Give --json or --sheet, not both.")
    seed = fresh_seed() if seed is None else seed
    difficulty = difficulty or "medium"
    if sheet is not None:
        keys = RED_KEYS if red_keys else BLACK_KEYS
        count = PUZZLES_ON_A_SHEET if count is None else count
        _write_sheet(rules, seed, grade, difficulty, name=sheet, count=count, keys=keys)
    elif json:
        _print(rules, seed, grade, difficulty)
    else:
        _play(rules, seed, grade, difficulty, red_keys=red_keys)


def _write_sheet(
    rules: Rules, seed: str, grade: PuzzleGrade | None, difficulty: Difficulty, *, name: str, count: int, keys: KeyNames
) -> None:
    from pegwise.service.puzzles import make_sheet

    check_writable(name)
    sheet = make_sheet(rules, seed, count, grade, keys, difficulty)
    write_file(name, [sheet.html])
    if sheet.remark:
        complain(sheet.remark)
    if name != "-":
        complain(f"Wrote {counted(count, 'puzzle')} to {name}. Open it in a browser to print it.")


def _print(rules: Rules, seed: str, grade: PuzzleGrade | None, difficulty: Difficulty) -> None:
    from pegwise.coach.puzzles import make_graded_puzzle, make_puzzle
    from pegwise.service.puzzles import other_grade

    level: dict[str, object]
    if grade is None:
        board, answer = make_puzzle(rules, seed, difficulty)
        level = {"difficulty": difficulty}
    else:
        board, answer, found = make_graded_puzzle(rules, seed, grade)
        level = {"difficulty": None, "grade": found}
        if remark := other_grade(grade, found):
            complain(remark)
    rows = [{"guess": write_code(guess, rules), **clue._asdict()} for guess, clue in board.rows]
    print_json({"rows": rows, "answer": write_code(answer, rules), "seed": seed, **level})


def _play(rules: Rules, seed: str, grade: PuzzleGrade | None, difficulty: Difficulty, *, red_keys: bool) -> None:
    from pegwise.cli.interactive.game import GamePrompt
    from pegwise.cli.local import local_context
    from pegwise.cli.render.commentary import PuzzleCommentary
    from pegwise.cli.render.live import open_screen
    from pegwise.service.new_games import NewPuzzle, start_game

    with local_context(red_keys=red_keys) as context:
        view = start_game(context, NewPuzzle("puzzle", rules, difficulty, seed, grade))
        game = GamePrompt(context, view, PuzzleCommentary(open_screen(rules, context.coach.keys), grade))
        game.run("Another puzzle?", lambda _: start_game(context, NewPuzzle("puzzle", rules, difficulty, grade=grade)))
