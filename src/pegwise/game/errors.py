"""Refusals. Each message is written for a player and names the cause."""


class PegwiseError(Exception):
    """Anything that Pegwise refuses or cannot do."""


class NotationError(PegwiseError, ValueError):
    """The text cannot be read."""


class RuleError(PegwiseError, ValueError):
    """It was understood, and the rules forbid it."""


class WrongMarkError(RuleError):
    """The maker's key pegs are not the ones that the guess earned."""


class ContradictionError(PegwiseError):
    """No code fits the clues, so there is nothing to search for."""

    def __init__(self, message: str = "No code fits these clues, so one of them must be wrong.") -> None:
        super().__init__(message)


class NoStrategyError(PegwiseError):
    """No strategy was found that keeps within the limit on guesses."""
