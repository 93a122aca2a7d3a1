"""The moves that need no thought: the program hides a code and marks guesses at once."""

from pegwise.game import Board, Clue, Code
from pegwise.game.rules import choose_secret
from pegwise.play.moves import Answer, Hide, Move
from pegwise.play.table import Table
from pegwise.solver.candidates import Candidates


def with_dealers_moves(table: Table) -> tuple[Table, list[Move]]:
    """The table once the program has made every move that is due from it, and those moves."""
    made = []
    while move := _dealer_move(table):
        table = table.after(move)
        made.append(move)
    return table, made


def _dealer_move(table: Table) -> Move | None:
    rules, secret, guess = table.board.rules, table.round.secret, table.round.waiting
    if table.phase == "hide" and table.computers_turn:
        return Hide(choose_secret(rules, table.setup.seed))
    if table.phase != "mark" or guess is None:
        return None
    if table.setup.devious:
        return Answer(*devious_clue(table.board, guess))
    if secret is not None and (table.computers_turn or table.sealed or not table.setup.by_hand):
        return Answer(*rules.score(secret, guess))
    return None


def devious_clue(board: Board, guess: Code) -> Clue:
    """The truthful clue that leaves the most codes. A tie goes to the lowest, so a win comes last."""
    parts = Candidates(board).split(guess)
    return max(parts, key=parts.__getitem__)
