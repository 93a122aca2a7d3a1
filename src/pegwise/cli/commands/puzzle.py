"""The command for puzzles: to play one, or to write them as JSON, as a sheet to print, or as a dataset."""

import os
import signal
from itertools import cycle, islice
from json import dumps
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pegwise.cli.files import check_writable, write_file
from pegwise.cli.options import Json, RedKeys, with_rules
from pegwise.cli.render.console import complain, print_json
from pegwise.coach.grades import GRADES, USUAL_GRADE, PuzzleGrade
from pegwise.game import PegwiseError, Row, Rules
from pegwise.game.words import BLACK_KEYS, RED_KEYS, KeyNames, counted
from pegwise.notation.codes import write_code

if TYPE_CHECKING:
    from pegwise.coach.puzzles import Puzzle

USUAL_COUNT, MOST_IN_A_DATASET = 6, 100_000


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
    sheet: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write puzzles and their worked answers as HTML, to print.")
    ] = None,
    dataset: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Write puzzles and their steps as JSON Lines: of every grade, by default."),
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", help=f"Puzzles on the sheet or in the dataset ({USUAL_COUNT}).")
    ] = None,
    # A puzzle has no counter. The flag is taken, so that one alias can serve every game.
    no_counter: Annotated[bool, typer.Option("--no-counter", hidden=True)] = False,
    red_keys: RedKeys = False,
    json: Json = False,
) -> None:
    """Work out the one code that fits some rows. With --json, print the rows and the answer.

    Example: pegwise puzzle --grade 3 --count 8 --sheet puzzles.html
    """
    from pegwise.api.new_games import fresh_seed

    if grade is not None and grade not in GRADES:
        raise PegwiseError(f"The grades are 1 to {len(GRADES)}, not {grade}.")
    if count is not None and sheet is None and dataset is None:
        raise PegwiseError("--count is the number of puzzles on a sheet or in a dataset. Add --sheet or --dataset.")
    if json + (sheet is not None) + (dataset is not None) > 1:
        raise PegwiseError("Give only one of --json, --sheet and --dataset.")
    seed, count = fresh_seed() if seed is None else seed, USUAL_COUNT if count is None else count
    if dataset is not None:
        _write_dataset(rules, seed, [grade] if grade else list(GRADES), name=dataset, count=count)
    elif sheet is not None:
        keys = RED_KEYS if red_keys else BLACK_KEYS
        _write_sheet(rules, seed, grade or USUAL_GRADE, name=sheet, count=count, keys=keys)
    elif json:
        _print(rules, seed, grade or USUAL_GRADE)
    else:
        _play(rules, seed, grade or USUAL_GRADE, red_keys=red_keys)


def _write_dataset(rules: Rules, seed: str, grades: list[PuzzleGrade], *, name: str, count: int) -> None:
    """No puzzle comes twice, and the grades take turns."""
    from multiprocessing import Pool

    from pegwise.cli.render.bars import progress_bar

    if not 1 <= count <= MOST_IN_A_DATASET:
        raise PegwiseError(f"A dataset holds 1 to {MOST_IN_A_DATASET:,} puzzles, not {count:,}.")
    check_writable(name)
    jobs = ((rules, f"{seed}-{number}", grade) for number, grade in enumerate(cycle(grades), 1))
    lines: dict[frozenset[Row], str] = {}
    # The other processes must not import from the current folder, and leave Ctrl-C to this one.
    os.environ["PYTHONSAFEPATH"] = "1"
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool, progress_bar("") as bar:
        bar.begin("Making puzzles")
        before = -1
        while before < len(lines) < count:
            before = len(lines)
            for rows, line in pool.imap(_dataset_line, islice(jobs, max(count - before, 20 * bool(before)))):
                lines.setdefault(rows, line)
                bar.reach(len(lines) / count)
    write_file(name, islice(lines.values(), count))
    if len(lines) < count:
        complain(f"These rules gave only {counted(len(lines), 'different puzzle')}.")


def _dataset_line(job: tuple[Rules, str, PuzzleGrade]) -> tuple[frozenset[Row], str]:
    from pegwise.cli.render.coach import explanation_json
    from pegwise.coach.puzzles import make_puzzle
    from pegwise.coach.reasoning.explanation import explain

    made, (rules, seed, _) = make_puzzle(*job), job
    steps = explanation_json(rules, explain(made.board))["steps"]
    return frozenset(made.board.rows), dumps({"prompt": made.prompt, **_described(made, seed), "steps": steps}) + "\n"


def _described(made: "Puzzle", seed: str) -> dict[str, Any]:
    rules = made.board.rules
    rows = [{"guess": write_code(guess, rules), **clue._asdict()} for guess, clue in made.board.rows]
    return {"rows": rows, "answer": write_code(made.answer, rules), "seed": seed, "grade": made.grade}


def _write_sheet(rules: Rules, seed: str, grade: PuzzleGrade, *, name: str, count: int, keys: KeyNames) -> None:
    from pegwise.api.puzzles import make_sheet

    check_writable(name)
    sheet = make_sheet(rules, seed, count, grade, keys)
    write_file(name, [sheet.html])
    if sheet.remark:
        complain(sheet.remark)
    if name != "-":
        complain(f"Wrote {counted(count, 'puzzle')} to {name}. Open it in a browser to print it.")


def _print(rules: Rules, seed: str, grade: PuzzleGrade) -> None:
    from pegwise.api.puzzles import other_grade
    from pegwise.coach.puzzles import make_puzzle

    made = make_puzzle(rules, seed, grade)
    if remark := other_grade(grade, made.grade):
        complain(remark)
    print_json(_described(made, seed))


def _play(rules: Rules, seed: str, grade: PuzzleGrade, *, red_keys: bool) -> None:
    from pegwise.api.new_games import NewPuzzle, start_game
    from pegwise.cli.local import local_context
    from pegwise.cli.prompts.game import GamePrompt
    from pegwise.cli.render.commentary import PuzzleCommentary
    from pegwise.cli.render.live import open_screen

    with local_context(red_keys=red_keys) as context:
        view = start_game(context, NewPuzzle("puzzle", rules, seed, grade))
        game = GamePrompt(context, view, PuzzleCommentary(open_screen(rules, context.coach.keys), grade))
        game.run("Another puzzle?", lambda _: start_game(context, NewPuzzle("puzzle", rules, grade=grade)))
