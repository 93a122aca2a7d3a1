"""What an exported history holds. It is a stored format: add to it, and never change what is there.

The file is one JSON object: a `Heading`, the exporter's `Profile`, a list of `games`, and a list of the `others` who
have played on the same shared server. In it, the exporter is always called `LOCAL`. A habit, lesson or drill that this
release does not know is passed over, so that a later one can add some.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from pegwise.coach.practice.cards import Card
from pegwise.game import RuleError
from pegwise.play.moves import TaggedMove
from pegwise.play.player import LOCAL
from pegwise.play.records.deck import MAX_CARDS
from pegwise.play.records.drafts import SavedDraft
from pegwise.play.records.settings import SettingChanges
from pegwise.play.setup import Setup

MAX_HISTORY_BYTES = 250_000_000
"""For export and import alike, so that no file is written that could not be read. A game takes about 1 kB."""
VERSION = 3

Cost = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Count = Annotated[int, Field(ge=0, le=10**9)]
PlayerId = Annotated[str, Field(min_length=1, max_length=64)]


@dataclass(frozen=True)
class Heading:
    format: Literal["pegwise history"]
    version: int


@dataclass(frozen=True)
class Findings:
    """What a game's review found."""

    cost: Cost
    mistakes: list[str]
    habits: dict[str, Cost] | None = None


@dataclass(frozen=True)
class Entry:
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}(~[0-9a-f]{8})?$")]
    """A second copy of a game has the first one's id, a tilde, and a suffix."""
    started: AwareDatetime
    finished: AwareDatetime
    """When its last move was made."""
    setup: Setup
    moves: Annotated[list[TaggedMove], Field(fail_fast=True)]
    review: Findings | None = None
    drafts: dict[PlayerId, SavedDraft] = field(default_factory=dict)
    host: PlayerId = LOCAL
    guest: PlayerId | None = None
    log: Annotated[list[TaggedMove], Field(fail_fast=True)] | None = None
    """In versions 1 and 2, the true moves of a game with edits, where `moves` only sums those up."""


@dataclass(frozen=True)
class Tally:
    tried: Count
    passed: Count

    def __post_init__(self) -> None:
        if self.passed > self.tried:
            raise RuleError("A drill cannot be passed more often than it is tried.")


@dataclass(frozen=True)
class Practice:
    cards: Annotated[list[Card], Field(max_length=MAX_CARDS, fail_fast=True)] = field(default_factory=list)
    lessons: list[str] = field(default_factory=list)
    """Those that are done."""
    drills: dict[str, Tally] = field(default_factory=dict)
    places: dict[str, Count] = field(default_factory=dict)
    """The page at which each lesson reopens."""


@dataclass(frozen=True)
class Profile:
    player: PlayerId = LOCAL
    practice: Practice = field(default_factory=Practice)
    settings: SettingChanges = field(default_factory=SettingChanges)
