"""Where a player stands, from their latest games: whether they are improving, and the one thing to work on next."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, variance
from typing import Literal

from pegwise.coach.review.habits import HABITS, HabitKey
from pegwise.coach.training.drills import DRILLS
from pegwise.coach.training.lessons import LESSONS
from pegwise.game import Rules
from pegwise.game.words import capitalised, counted

BEST_PLAY = 4.34
ANY_FIT = 4.64
WITH_HABIT: dict[HabitKey, float] = {"one-colour": 7.6, "forgot": 8.2, "unmoved": 5.5, "ruled-out": 5.6}


HabitCosts = Mapping[HabitKey, float]
"""The guesses that each habit lost in one game."""

RECENT_GAMES = 20
SLIGHT = 0.05
"""A habit that loses fewer guesses a game than this is not worth working on."""
GAMES_FOR_A_TREND = 10
STANDARD_ERRORS = 2.3
"""Chance alone goes this far about one time in twenty with the fewest games, and less often with more."""
LEVEL = 0.25
"""Play is level if any change is surely less than this many guesses a game."""


@dataclass(frozen=True)
class Trend:
    direction: Literal["better", "worse", "level"] | None
    """Set only if the games support it."""
    text: str


@dataclass(frozen=True)
class CostliestHabit:
    habit: HabitKey
    name: str
    cost: float
    """Guesses a game."""
    evidence: str


def trend_of(costs: Sequence[float]) -> Trend:
    """The later half of the games, beside the half before. The oldest is first."""
    if len(costs) < GAMES_FOR_A_TREND:
        return Trend(None, f"A trend needs {GAMES_FOR_A_TREND} reviewed games played out, and you have {len(costs)}.")
    half = len(costs) // 2
    earlier, later = costs[-2 * half : -half], costs[-half:]
    change = fmean(later) - fmean(earlier)
    margin = STANDARD_ERRORS * math.sqrt((variance(earlier) + variance(later)) / half)
    figures = (
        f"Your choices cost {fmean(later):.2f} guesses a game in your latest {half}, "
        f"and {fmean(earlier):.2f} in the {half} before."
    )
    if change < -max(margin, SLIGHT):
        return Trend("better", f"You are getting better. {figures}")
    if change > max(margin, SLIGHT):
        return Trend("worse", f"You have been playing worse. {figures}")
    if abs(change) + margin < LEVEL:
        return Trend("level", f"You are holding level. {figures}")
    return Trend(None, f"Your games vary too much to show a trend yet. {figures}")


def costliest_habit(games: Sequence[HabitCosts]) -> CostliestHabit | None:
    totals: defaultdict[HabitKey, float] = defaultdict(float)
    for costs in games:
        for habit, cost in costs.items():
            totals[habit] += cost
    worst = max(totals, key=totals.__getitem__, default=None)
    if worst is None or totals[worst] / len(games) < SLIGHT:
        return None
    cost, seen = totals[worst] / len(games), sum(worst in costs for costs in games)
    if len(games) == 1:
        evidence = f"It cost you {cost:.2f} guesses in one game."
    else:
        evidence = f"It showed in {seen} of {counted(len(games), 'game')}, and cost you {cost:.2f} guesses a game."
    return CostliestHabit(worst, HABITS[worst].name, cost, evidence)


CLASSIC = Rules().key
FEW_GAMES = 5
NO_GAMES = "Finish a game without hints, and you will see your place here, and what to work on."


@dataclass(frozen=True)
class RecentGame:
    key: str
    title: str
    played_out: bool
    """A game that was given up has cost only a part of what it would have."""
    cost: float
    habits: HabitCosts | None
    """None until it has been reviewed."""


@dataclass(frozen=True)
class Rung:
    name: str
    guesses: float
    """The mean on the classic board."""
    figure: str
    """The same, to as many places as are known."""
    habit: HabitKey | None = None
    you: bool = False


@dataclass(frozen=True)
class Focus:
    habit: HabitKey
    name: str
    evidence: str
    instead: str
    lesson: str
    lesson_title: str
    drill: str
    drill_title: str


@dataclass(frozen=True)
class Path:
    games: int
    """How many it is drawn from."""
    waiting: int
    """How many more will count once they are reviewed."""
    standing: str
    ladder: list[Rung]
    """From the most guesses down to the fewest."""
    focus: Focus | None
    instead_of_focus: str | None
    """Why there is nothing to work on, if games have been reviewed."""


def path_of(recent: Sequence[RecentGame]) -> Path:
    """The latest game is first."""
    reviewed = [game for game in recent if game.habits is not None]
    waiting = len(recent) - len(reviewed)
    if not reviewed:
        standing = f"{_your_games(waiting)} not been reviewed yet." if waiting else NO_GAMES
        return Path(0, waiting, standing, _ladder(None), None, None)
    standing, mean = _standing(reviewed)
    focus = _focus([game.habits or {} for game in reviewed])
    no_habit = f"No habit costs you even {SLIGHT} of a guess a game. Try a larger board, or a harder puzzle."
    if len(reviewed) < FEW_GAMES:
        no_habit = "No costly habit shows so far."
    return Path(len(reviewed), waiting, standing, _ladder(mean), focus, None if focus else no_habit)


def _your_games(count: int) -> str:
    return "Your last game has" if count == 1 else f"Your last {count} games have"


def _standing(reviewed: Sequence[RecentGame]) -> tuple[str, float | None]:
    """In words, and as a place on the ladder. Costs on different boards do not compare, so it speaks of one."""
    played_out = [game for game in reviewed if game.played_out]
    if not played_out:
        return "A game that you give up does not show how many guesses you take. Play one out to see your place.", None
    boards = Counter(game.key for game in played_out)
    key = CLASSIC if boards[CLASSIC] >= FEW_GAMES else boards.most_common(1)[0][0]
    games = [game for game in played_out if game.key == key]
    cost = fmean(game.cost for game in games)
    rough = " That is too few to be sure." if len(games) < FEW_GAMES else ""
    if key == CLASSIC:
        source = counted(len(games), "classic game")
        mean = BEST_PLAY + cost
        return f"With luck taken out, you take {mean:.2f} guesses a game, going by {source}.{rough}", mean
    source = f"{counted(len(games), 'game')} on another board ({games[0].title})"
    return (
        f"With luck taken out, you take {cost:.2f} guesses a game more than best play, going by {source}.{rough} "
        "Only classic games give you a place among the figures below."
    ), None


def _ladder(mean: float | None) -> list[Rung]:
    rungs = [
        Rung(capitalised(HABITS[habit].name), guesses, f"{guesses:.1f}", habit) for habit, guesses in WITH_HABIT.items()
    ]
    rungs += [
        Rung("Playing any code that fits", ANY_FIT, f"{ANY_FIT:.2f}"),
        Rung("Best play", BEST_PLAY, f"{BEST_PLAY:.2f}"),
    ]
    if mean is not None:
        rungs.insert(0, Rung("You", mean, f"{mean:.2f}", you=True))
    return sorted(rungs, key=lambda rung: -rung.guesses)


def _focus(games: Sequence[HabitCosts]) -> Focus | None:
    if (worst := costliest_habit(games)) is None:
        return None
    habit = HABITS[worst.habit]
    return Focus(
        habit=worst.habit,
        name=habit.name,
        evidence=worst.evidence,
        instead=habit.instead,
        lesson=habit.lesson,
        lesson_title=LESSONS[habit.lesson].title,
        drill=habit.drill,
        drill_title=DRILLS[habit.drill].title,
    )
