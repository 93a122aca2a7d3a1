"""What a request for a new game holds, for each way to play."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from fastapi import Body

from pegwise.game import Rules
from pegwise.play import setup
from pegwise.play.moves import Resign
from pegwise.play.player import Player, Sitting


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


NewGame = Annotated[NewSolo | NewMaker, Body(discriminator="kind")]
