"""What each habit is worth, how often reviews name it, and how many weak guesses get a reason about pegs."""

import random
from collections import Counter
from collections.abc import Iterator

from measure import print_table
from pegwise import Board, Rules, review
from pegwise.coach.review.habits import HabitKey
from pegwise.coach.review.remarks import Remark
from pegwise.coach.review.report import Review
from simulated_players import WITH_ONE_HABIT, Breaker, any_that_fits, mean_guesses, play_out

PLAYERS, GAMES, PASSES = 100, 10, 20


def reviews(breaker: Breaker, seed: int) -> list[Review]:
    chance = random.Random(seed)
    return [review(play_out(breaker, Rules(), any_that_fits(Board(), chance), chance)) for _ in range(GAMES)]


def costliest(games: list[Review]) -> HabitKey | None:
    costs: dict[HabitKey, float] = Counter()
    for game in games:
        for habit, cost in game.habit_costs.items():
            costs[habit] += cost
    return max(costs, key=costs.__getitem__, default=None)


def about_pegs(remark: Remark) -> bool:
    """What was known is not counted, since it may have nothing to do with the fault."""
    return remark.kind in ("one-colour", "forgot", "ruled-out", "unmoved", "wasted", "repeat", "better")


def rows() -> Iterator[list[str]]:
    breakers: dict[str, Breaker] = {**WITH_ONE_HABIT, "any code that fits": any_that_fits}
    for name, breaker in breakers.items():
        players = [reviews(breaker, seed) for seed in range(PLAYERS)]
        weak = [row for games in players for game in games for row in game.rows if row.habit]
        explained = sum(any(map(about_pegs, row.remarks)) for row in weak)
        named = f"{sum(costliest(games) == name for games in players) / PLAYERS:.0%}" if name in WITH_ONE_HABIT else ""
        yield [name, f"{mean_guesses(breaker, PASSES):.2f}", named, f"{explained / len(weak):.1%} of {len(weak):,}"]


if __name__ == "__main__":
    print_table(["Player", "Mean guesses", "Habit named in ten games", "Weak guesses with a reason about pegs"], rows())
