"""What is agreed before the first move. The ways to play differ only in who sits where."""

import secrets
import unicodedata
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Literal

from pegwise.coach.grades import GRADES, PuzzleGrade
from pegwise.game import RuleError, Rules, Terms
from pegwise.game.characters import MOST_CODE_POINTS, characters
from pegwise.game.facts import FACTS_ARE_FOR_THE_ASSISTANT
from pegwise.game.word_lists import NO_LIST

Kind = Literal["solo", "daily", "challenge", "puzzle", "retry", "maker", "friend", "match", "assist"]
Level = Literal["beginner", "player", "expert", "knuth"]
Marking = Literal["program", "hand", "memory", "devious"]
"""Where clues come from: worked out from the code; given by hand and checked against the code; given by
a maker who keeps the code in mind; or chosen to leave the most codes."""

MAX_NAME_LENGTH = 24
MAX_NAME_CODE_POINTS = MAX_NAME_LENGTH * MOST_CODE_POINTS
MAX_SEED_LENGTH = 64


def _check_text(text: str, what: str, limit: int) -> None:
    letters = characters(text) if text.strip() else []
    if not 1 <= len(letters) <= limit:
        raise RuleError(f"A {what} has 1 to {limit} characters, and this one has {len(letters)}.")
    # Joiners are part of many scripts and emoji. Other invisible characters can redraw a terminal.
    starts = {letter[0] for letter in letters} - {"\u200c", "\u200d"}
    if any(unicodedata.category(start) in ("Cc", "Cf", "Cs", "Zl", "Zp") for start in starts):
        raise RuleError(f"A {what} cannot hold control characters.")


@dataclass(frozen=True)
class Seat:
    name: str
    level: Level | None = None
    """Set when the computer sits here."""

    def __post_init__(self) -> None:
        _check_text(self.name, "name", MAX_NAME_LENGTH)


YOU = Seat("You")
A_FRIEND = Seat("A friend")


def computer(level: Level = "expert") -> Seat:
    return Seat("Computer", level)


@dataclass(frozen=True)
class ByLink:
    """The other seat's moves come in links."""

    id: str
    """The friend's copy of the game has the same."""
    seat: Literal[0, 1]
    """The one that is played here."""


@dataclass(frozen=True)
class Allowed:
    """What a player may do in a game, besides taking their turn."""

    hints: bool
    editing: bool
    """The clues are the player's to give, so rows and rules can be changed, and the assistant asked."""
    extra_rows: bool
    """The last row does not end it."""
    counter: bool
    """The count of codes still possible is worth showing."""
    listing: bool
    """The codes that still fit can be listed before the end."""
    warnings: bool
    """A guess that cannot win is pointed out, if the player's settings ask for that."""
    live_review: bool
    best_score: bool
    """It counts in the statistics. To replace it after a guess is to lose it."""
    restart: bool
    """Its seed can be played a second time."""


@dataclass(frozen=True)
class Setup:
    kind: Kind
    """Ask `allows` what may be done, which follows from this, `marking` and `hints`."""
    rules: Rules
    seats: tuple[Seat, Seat] = (computer(), YOU)
    """The first seat makes the first code."""
    terms: Terms = field(default_factory=lambda: Terms(rounds=1))
    marking: Marking = "program"
    hints: bool = True
    guest_seat: Literal[0, 1] | None = None
    """The seat of a player on another device."""
    seed: str | None = None
    replay: bool = False
    """The player had met this seed before."""
    given: int = 0
    """Rows that were on the board at the start."""
    difficulty: Literal["easy", "medium", "hard"] | None = None
    """Only stored puzzles have this, in place of a grade."""
    grade: PuzzleGrade | None = None
    by_link: ByLink | None = None
    utc_offset: int | None = None
    """Of the player's clock when a daily game began, in minutes. It says when their day ended."""

    def __post_init__(self) -> None:
        if self.seed is not None:
            _check_text(self.seed, "seed", MAX_SEED_LENGTH)
        # Each friend names themselves, and neither can be asked to think again.
        if len({seat.name.strip().casefold() for seat in self.seats}) == 1 and not self.by_link:
            raise RuleError("The two players need different names.")
        self._check_rules()
        if self.allows.best_score and self.allows.editing:
            raise RuleError("A game counts in the statistics only if the program gives its clues.")
        if self.by_link and (self.marking != "program" or self.guest_seat is not None):
            raise RuleError("In a game by link, the program gives the clues.")
        if abs(self.utc_offset or 0) > 24 * 60:
            raise RuleError("A clock is at most 24 hours from UTC.")
        if self.terms.strict and not self.by_hand:
            raise RuleError("Strict marking needs the maker to mark by hand.")

    def _check_rules(self) -> None:
        if self.rules.words is not None and self.kind != "assist":
            raise RuleError("A list of words is for a game played elsewhere. Use it in the assistant.")
        if self.rules.words == ():
            raise RuleError(NO_LIST)
        if self.rules.known and self.kind not in ("assist", "retry"):
            raise RuleError(FACTS_ARE_FOR_THE_ASSISTANT)

    @cached_property
    def allows(self) -> Allowed:
        in_mind = self.marking == "memory"
        return Allowed(
            hints=self.hints,
            editing=in_mind,
            extra_rows=self.kind == "assist",
            counter=self.kind not in ("puzzle", "friend"),
            listing=self.hints and not self.is_puzzle,
            warnings=self.hints and not self.is_puzzle,
            live_review=in_mind or self.kind == "retry",
            best_score=self.kind in ("solo", "daily", "challenge"),
            restart=self.kind != "daily" and not self.by_link,
        )

    @property
    def is_match(self) -> bool:
        """It has scores, can be stopped, and can be followed by a rematch."""
        return self.kind == "match"

    @property
    def is_puzzle(self) -> bool:
        """Its first rows leave one code, so to name a code that fits is to give the answer."""
        return self.kind == "puzzle"

    @property
    def puzzle_name(self) -> str:
        level = GRADES[self.grade].name if self.grade else self.difficulty or ""
        return f"{level} puzzle".strip().capitalize()

    @property
    def hides_a_code(self) -> bool:
        """A code is placed behind the screen, so the program can check every clue."""
        return self.marking in ("program", "hand")

    @property
    def by_hand(self) -> bool:
        return self.marking == "hand"

    @property
    def devious(self) -> bool:
        return self.marking == "devious"

    @property
    def key(self) -> str:
        """Games share a best score when they share this. It is stored, so it must never change."""
        return f"{self.rules.key},devious" if self.devious else self.rules.key

    @property
    def title(self) -> str:
        return f"{self.rules.title}, devious maker" if self.devious else self.rules.title


def solo(rules: Rules, *, devious: bool = False) -> Setup:
    return Setup("solo", rules, marking="devious" if devious else "program")


def challenge(rules: Rules, seed: str) -> Setup:
    return Setup("challenge", rules, seed=seed)


def daily(rules: Rules, day: date, utc_offset: int | None = None) -> Setup:
    return Setup("daily", rules, seed=day.isoformat(), utc_offset=utc_offset)


def for_a_friend(rules: Rules) -> Setup:
    """The player hides a code, and sends it."""
    return Setup("friend", rules, (A_FRIEND, A_FRIEND), hints=False, by_link=new_link())


def new_link() -> ByLink:
    return ByLink(secrets.token_urlsafe(6), 0)


def maker(rules: Rules, level: Level, *, in_mind: bool) -> Setup:
    """The computer breaks the player's code."""
    return Setup("maker", rules, (YOU, computer(level)), marking="memory" if in_mind else "program")


def match(rules: Rules, seats: tuple[Seat, Seat], terms: Terms, *, by_hand: bool = False, hints: bool = False) -> Setup:
    return Setup("match", rules, seats, terms, "hand" if by_hand else "program", hints)


def assistant(rules: Rules) -> Setup:
    """A game played elsewhere: the player gives both the guesses and the clues."""
    return Setup("assist", rules, (Seat("Maker"), YOU), marking="memory")
