from typing import Annotated, Literal

import typer

from pegwise.cli.options import Json, RedKeys, with_rules
from pegwise.cli.output import print_json
from pegwise.game import Rules
from pegwise.notation.codes import write_code


@with_rules
def puzzle(
    rules: Rules,
    seed: Annotated[str | None, typer.Option(metavar="S", help="The same seed gives the same puzzle anywhere.")] = None,
    difficulty: Annotated[
        Literal["easy", "medium", "hard"], typer.Option(metavar="NAME", help="easy, medium or hard.")
    ] = "medium",
    red_keys: RedKeys = False,
    json: Json = False,
) -> None:
    """Work out the one code that fits some rows. With --json, print the rows and the answer.

    Example: pegwise puzzle --difficulty hard
    """
    from pegwise.cli.commentary import Commentary
    from pegwise.cli.screen import Screen
    from pegwise.cli.terminal import Terminal
    from pegwise.coach.puzzles import make_puzzle
    from pegwise.play.player import Player
    from pegwise.play.practice import fresh_seed, start_puzzle
    from pegwise.store.database import Database

    seed = fresh_seed() if seed is None else seed
    if json:
        board, answer = make_puzzle(rules, seed, difficulty)
        rows = [{"guess": write_code(guess, rules), **clue._asdict()} for guess, clue in board.rows]
        print_json({"rows": rows, "answer": write_code(answer, rules), "seed": seed, "difficulty": difficulty})
        return
    player = Player(Database())
    Terminal(player, start_puzzle(player, rules, difficulty, seed), Commentary(Screen(rules, red_keys=red_keys))).run()
