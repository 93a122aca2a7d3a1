"""A board in plain text that needs nothing else, for a language model or anyone who cannot see it."""

from pegwise.coach.reasoning.phrases import Phrases
from pegwise.game import Board, Rules
from pegwise.game.scoring import ScoringName
from pegwise.game.words import BLACK_KEYS, guesses, listed
from pegwise.notation.codes import separator, write_code

_BLACK = "Black counts the pegs with the right colour in the right slot."
_CLUES: dict[ScoringName, str] = {
    "usual": f"{_BLACK} White counts the other pegs whose colour belongs in another slot. Each peg of the code is "
    "matched only once.",
    "per-slot": f"{_BLACK} White counts the other pegs whose colour is anywhere in the code.",
    "exact": "A clue counts only the pegs with the right colour in the right slot.",
    "shared": "A clue counts the pegs that the guess and the code have in common, wherever they stand.",
}


def prompt_for(board: Board) -> str:
    """The rules and the rows so far, asking for the next guess."""
    return f"{_described(board)}\nYou have {guesses(board.rows_left)} left. End your answer with your next guess."


def puzzle_prompt(board: Board) -> str:
    return f"{_described(board)}\nExactly one code fits all these clues. End your answer with that code."


def _described(board: Board) -> str:
    rules = board.rules
    rows = [f"Guess {write_code(guess, rules)}: {rules.clue_words(clue)}" for guess, clue in board.rows]
    known = [f"It is known that {Phrases(rules, BLACK_KEYS).stated([fact])}." for fact in rules.known]
    opening = " ".join(["This is Mastermind.", *_the_code(rules), *known, _CLUES[rules.scoring.name]])
    return "\n".join([opening, *(rows or ["No guess has been made yet."])])


def _the_code(rules: Rules) -> list[str]:
    if rules.words:
        return [f"The secret code is one of these words, and each letter is a peg: {', '.join(rules.words)}."]
    written = "with commas between them" if separator(rules) else "with nothing between them"
    named = (rules.symbol(c) if rules.symbols and c else f"{c} ({rules.name(c)})" for c in rules.palette)
    sentences = [
        f"The secret code has {rules.pegs} pegs, written {written}.",
        f"Each peg is one of the colours {listed(named)}.",
        "A colour may repeat." if rules.repeats else "The code does not repeat a colour.",
    ]
    if rules.distinct_guesses:
        sentences.append("Nor may a guess.")
    if not rules.leading_zero:
        sentences.append("The code does not begin with 0.")
    return sentences
