"""What a request for a new game holds, for each way to play."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, Literal

from fastapi import Body

from pegwise.coach.puzzles import Difficulty
from pegwise.game import RuleError, Rules, Terms
from pegwise.play import setup
from pegwise.play.moves import Resign
from pegwise.play.player import LOCAL, NOT_SHARED, Player, Sitting
from pegwise.play.practice import start_puzzle, try_again


@dataclass(frozen=True)
class NewSolo:
    kind: Literal["solo"]
    rules: Rules = field(default_factory=Rules)
    devious: bool = False
    give_up: str | None = None
    """The game that this one replaces."""

    def start(self, player: Player) -> Sitting:
        if self.give_up and (old := player.open(self.give_up)).table.phase == "guess":
            player.play(old, Resign())
        return player.start(setup.solo(self.rules, devious=self.devious))


@dataclass(frozen=True)
class NewMaker:
    kind: Literal["maker"]
    rules: Rules = field(default_factory=Rules)
    level: setup.Level = "expert"
    in_mind: bool = False

    def start(self, player: Player) -> Sitting:
        return player.start(setup.maker(self.rules, self.level, in_mind=self.in_mind))


@dataclass(frozen=True)
class NewMatch:
    kind: Literal["match"]
    rules: Rules = field(default_factory=Rules)
    terms: Terms = field(default_factory=lambda: Terms(rounds=4))
    names: tuple[str, str] = ("Player A", "Player B")
    """The second is used only on one screen."""
    opponent: Literal["screen", "computer", "device"] = "screen"
    level: setup.Level = "expert"
    by_hand: bool = False
    hints: bool = False

    def start(self, player: Player) -> Sitting:
        first = setup.Seat(self.names[0].strip())
        if self.opponent == "device":
            if player.id == LOCAL:
                raise RuleError(NOT_SHARED)
            second = setup.Seat("Guest" if first.name.casefold() != "guest" else "Visitor")
        else:
            second = setup.computer(self.level) if self.opponent == "computer" else setup.Seat(self.names[1].strip())
        agreed = setup.match(self.rules, (first, second), self.terms, by_hand=self.by_hand, hints=self.hints)
        return player.start(replace(agreed, guest_seat=1) if self.opponent == "device" else agreed)


@dataclass(frozen=True)
class NewAssist:
    kind: Literal["assist"]
    rules: Rules = field(default_factory=Rules)

    def start(self, player: Player) -> Sitting:
        return player.start(setup.assisted(self.rules))


@dataclass(frozen=True)
class NewDaily:
    kind: Literal["daily"]
    day: date = field(default_factory=date.today)

    def start(self, player: Player) -> Sitting:
        return player.revisit(setup.daily(Rules(), self.day))


@dataclass(frozen=True)
class NewChallenge:
    kind: Literal["challenge"]
    seed: str
    rules: Rules = field(default_factory=Rules)

    def start(self, player: Player) -> Sitting:
        return player.start(setup.challenge(self.rules, self.seed))


@dataclass(frozen=True)
class NewPuzzle:
    kind: Literal["puzzle"]
    rules: Rules = field(default_factory=Rules)
    difficulty: Difficulty = "medium"
    seed: str | None = None

    def start(self, player: Player) -> Sitting:
        return start_puzzle(player, self.rules, self.difficulty, self.seed)


@dataclass(frozen=True)
class NewRetry:
    kind: Literal["retry"]
    game: str
    row: int
    round: int = 0

    def start(self, player: Player) -> Sitting:
        return try_again(player, self.game, self.round, self.row)


Wanted = NewSolo | NewDaily | NewChallenge | NewPuzzle | NewRetry | NewMaker | NewMatch | NewAssist
NewGame = Annotated[Wanted, Body(discriminator="kind")]
