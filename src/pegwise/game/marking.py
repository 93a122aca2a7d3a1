"""Which peg of the code pays for which key peg."""

from typing import NamedTuple

from pegwise.game.rules import Rules
from pegwise.game.scoring import Clue
from pegwise.game.space import Code
from pegwise.game.words import BLACK_KEYS, KeyNames, listed


class Payment(NamedTuple):
    """A key peg: the slot of the guess that earned it, and the slot of the code that paid."""

    guess_slot: int
    code_slot: int

    @property
    def black(self) -> bool:
        return self.guess_slot == self.code_slot


def payments(rules: Rules, secret: Code, guess: Code) -> list[Payment]:
    """Blacks first. A peg of the code pays once, unless clues are counted per slot. Exact clues pay only blacks."""
    slots = range(rules.pegs)
    paid = [Payment(slot, slot) for slot in slots if secret[slot] == guess[slot]]
    if not rules.scoring.has_whites:
        return paid
    for slot in slots:
        if secret[slot] != guess[slot]:
            spent = {payment.code_slot for payment in paid if rules.scoring.matches_once}
            payers = [other for other in slots if secret[other] == guess[slot] and other not in spent]
            if payers:
                paid.append(Payment(slot, payers[0]))
    return paid


def explain_mark(rules: Rules, secret: Code, guess: Code, keys: KeyNames = BLACK_KEYS) -> str:
    """Why the guess earns what it does. For eyes that may see the secret."""
    earned = rules.clue_words(rules.score(secret, guess), keys)
    return f"This guess earns {earned}. {explain_payments(rules, secret, guess)}"


def explain_payments(rules: Rules, secret: Code, guess: Code) -> str:
    """What each peg of the guess earns."""
    paid = payments(rules, secret, guess)
    if not (paid or rules.scoring.has_whites):
        return "None of its pegs is in place."
    earners = {payment.guess_slot for payment in paid}
    spare = [slot for slot in range(rules.pegs) if slot not in earners and guess[slot] in secret]
    why_unpaid = "each peg of the code pays only once" if rules.scoring.has_whites else "only pegs in place count"
    sentences = []
    for slots, verdict in (
        ([p.guess_slot for p in paid if p.black], "Right colour, right slot"),
        ([p.guess_slot for p in paid if not p.black], "Right colour, wrong slot"),
        (spare, f"Nothing, as {why_unpaid}"),
    ):
        if slots:
            sentences.append(f"{verdict}: {listed(f'{rules.name(guess[s])} in slot {s + 1}' for s in slots)}.")
    if not paid:
        sentences.append("None of its colours is in the code.")
    return " ".join(sentences)


def correct_mark(rules: Rules, secret: Code, guess: Code, mark: Clue, keys: KeyNames) -> str:
    return f"It is not {rules.clue_words(mark, keys)}. {explain_mark(rules, secret, guess, keys)}"
