"""Each sentence of the path and the trend, against the games that it was drawn from."""

import random
import re
from collections import Counter
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegwise import PRESETS
from pegwise.coach.review.habits import HABITS
from pegwise.coach.training.path import ANY_FIT, BEST_PLAY, WITH_HABIT, RecentGame, path_of, trend_of


def game(habits, board="classic", *, played_out=True):
    rules = PRESETS[board]
    return RecentGame(rules.key, rules.title, played_out, sum((habits or {}).values()) + 0.1, habits)


HABIT_COSTS = st.dictionaries(st.sampled_from(list(HABITS)), st.floats(0.01, 2), max_size=3)
GAMES = st.builds(
    game, HABIT_COSTS | st.none(), st.sampled_from(["classic", "classic", "mini", "super"]), played_out=st.booleans()
)


def figures(text):
    return [float(figure) for figure in re.findall(r"\d+(?:\.\d+)?", text)]


def shown(*values):
    return pytest.approx(list(values), abs=0.00501)


@given(st.lists(GAMES, max_size=20))
def test_the_standing_is_of_one_board_and_of_games_played_out(recent):
    path, reviewed = path_of(recent), [each for each in recent if each.habits is not None]
    assert (path.games, path.waiting) == (len(reviewed), len(recent) - len(reviewed))
    title = "Classic" if "going by" in path.standing and "another" not in path.standing else None
    title = next(iter(re.findall(r"\((.*)\)", path.standing)), title)
    costs = [each.cost for each in reviewed if each.played_out and each.title == title]
    assert bool(costs) == any(each.played_out for each in reviewed)
    assert ("too few" in path.standing) == (0 < len(costs) < 5)
    assert ("give up" in path.standing) == bool(reviewed and not costs)
    assert ("not been reviewed" in path.standing) == bool(recent and not reviewed)
    place = [rung.guesses for rung in path.ladder if rung.you]
    if title == "Classic":
        assert figures(path.standing) == shown(BEST_PLAY + fmean(costs), len(costs))
        assert place == [pytest.approx(BEST_PLAY + fmean(costs))]
    else:
        assert not place and (not costs or figures(path.standing) == shown(fmean(costs), len(costs)))
    others = [rung.guesses for rung in path.ladder if not rung.you]
    assert others == sorted([*WITH_HABIT.values(), ANY_FIT, BEST_PLAY], reverse=True)
    assert [rung.guesses for rung in path.ladder] == sorted(others + place, reverse=True)


@given(st.lists(HABIT_COSTS, min_size=1, max_size=20))
def test_the_focus_is_the_habit_that_cost_most(games):
    path, totals = path_of([game(habits) for habits in games]), sum(map(Counter, games), Counter())
    most = max(totals.values(), default=0) / len(games)
    assert (path.focus is None) == (most < 0.05) == (path.instead_of_focus is not None)
    if focus := path.focus:
        habit, seen = HABITS[focus.habit], sum(focus.habit in habits for habits in games)
        assert totals[focus.habit] / len(games) == pytest.approx(most)
        assert figures(focus.evidence) == (shown(seen, len(games), most) if games[1:] else shown(most))
        assert (focus.instead, focus.lesson, focus.drill) == (habit.instead, habit.lesson, habit.drill)


@pytest.mark.parametrize("habit", HABITS)
def test_every_habit_leads_to_a_lesson_and_a_drill(habit):
    focus = path_of([game({habit: 1})]).focus
    assert focus.lesson_title and focus.drill_title


def test_five_classic_games_give_a_place_among_others():
    assert "Super" in path_of([game({})] * 4 + [game({}, "super")] * 15).standing
    assert "5 classic games" in path_of([game({})] * 5 + [game({}, "super")] * 15).standing


@given(st.lists(st.floats(0, 3), max_size=60))
def test_a_trend_gives_its_figures_and_never_contradicts_them(costs):
    trend, half = trend_of(costs), len(costs) // 2
    if len(costs) < 10:
        assert trend.direction is None and figures(trend.text) == [10, len(costs)]
        return
    later, earlier = fmean(costs[-half:]), fmean(costs[-2 * half : -half])
    assert figures(trend.text) == shown(later, half, earlier, half)
    holds = {"better": later < earlier, "worse": later > earlier, "level": abs(later - earlier) < 0.25, None: True}
    assert holds[trend.direction] and (trend.direction or "vary too much") in trend.text


def verdicts(games, before, after):
    """Of 400 players whose mean cost goes from one figure to the other. Costs are skewed, as real ones are."""
    chance = random.Random(games)
    means = [before] * (games // 2) + [after] * (games // 2)
    return Counter(trend_of([chance.gammavariate(3, mean / 3) for mean in means]).direction for _ in range(400))


@pytest.mark.parametrize("games", [10, 30, 100])
def test_chance_is_seldom_called_a_trend(games):
    found = verdicts(games, 0.6, 0.6)
    assert found["better"] + found["worse"] <= 400 * 0.07


def test_a_real_change_is_seen_and_so_is_none():
    assert verdicts(40, 1.2, 0.5)["better"] > 360
    assert verdicts(40, 0.5, 1.2)["worse"] > 360
    assert verdicts(100, 0.4, 0.4)["level"] > 360
