"""What an export carries besides moves, and games that come from two machines."""

import json
from contextlib import closing
from datetime import UTC, date, datetime

import pytest

from helpers import COACH, SECRET, code, exported, imported
from pegwise import PRESETS, NotationError, Rules, read_game
from pegwise import review as review_of
from pegwise.api.practice import PositionAnswer, answer_position, get_path, own_mistakes
from pegwise.api.reviews import review_recent_games
from pegwise.api.route import Context
from pegwise.coach.review.habits import REVIEWER
from pegwise.game.rules import choose_secret
from pegwise.play import setup
from pegwise.play.moves import Guess, Hide, Resign
from pegwise.play.player import Player
from pegwise.play.records.listing import list_games
from pegwise.play.records.statistics import statistics_of
from pegwise.play.view import view_of
from pegwise.store import profiles
from pegwise.store.database import Database

DAY = date(2027, 1, 1)
DAILY, DAILY_CODE = setup.daily(Rules(), DAY), choose_secret(Rules(), DAY.isoformat())


@pytest.fixture
def other(tmp_path):
    with closing(Database(tmp_path / "elsewhere")) as database:
        yield Context(Player(database), COACH)


@pytest.fixture
def student(context):
    player = context.player
    play(player, setup.solo(Rules()), code("1111"), code("2222"), SECRET, opening=[Hide(SECRET)])
    review_recent_games(context)
    fail_a_position(context)
    with player.database.writing() as db:
        profiles.add_lesson(db, player.id, "openers")
        profiles.merge_drill_tally(db, player.id, "fits", 7, 5)
    return context


def play(player, agreed, *guesses, opening=()):
    sitting = player.start(agreed, opening)
    for guess in guesses:
        sitting = player.play(sitting, Guess(guess))
    return sitting


def fail_a_position(context):
    position = own_mistakes(context).position
    answer_position(context, position.key, PositionAnswer(position.showing))


def test_costs_and_practice_travel_and_need_no_new_review(student, other):
    text, now = exported(student.player), datetime.now(UTC)
    for _ in range(2):
        imported(other.player, text)
        assert exported(other.player) == text
    assert get_path(other) == get_path(student) and get_path(other).focus
    assert own_mistakes(other, now=now) == own_mistakes(student, now=now)
    assert statistics_of(other.player) == statistics_of(student.player)
    with other.player.database.reading() as db:
        assert profiles.lessons_done(db, "local") == ["openers"]
        assert profiles.drill_tallies(db, "local") == {"fits": (7, 5)}


def test_the_later_try_at_a_position_stands(student, other):
    old = exported(student.player)
    imported(other.player, old)
    fail_a_position(other)
    due = own_mistakes(other).due
    imported(other.player, old)
    imported(student.player, exported(other.player))
    assert own_mistakes(student).due == own_mistakes(other).due == due


def test_a_game_that_is_here_already_gains_its_review(student, other):
    saved = json.loads(exported(student.player))
    bare = [{name: value for name, value in game.items() if name != "review"} for game in saved["games"]]
    imported(other.player, json.dumps(saved | {"games": bare}))
    assert get_path(other).waiting == 1
    assert imported(other.player, json.dumps(saved)).added == 0
    assert get_path(other) == get_path(student)


def test_older_charts_survive_more_than_a_hundred_later_games(context, other):
    player, small = context.player, Rules(2, 3)
    with player.database.writing():
        play(player, setup.solo(Rules()), SECRET, opening=[Hide(SECRET)])
        for _ in range(101):
            play(player, setup.solo(small), (1, 1), opening=[Hide((1, 1))])
    assert review_recent_games(context, 3) == 98 and get_path(context).waiting == 17
    assert review_recent_games(context) == 0 and get_path(context).games == 20
    imported(other.player, exported(player))
    assert [len(record.costs) for record in statistics_of(other.player).records] == [100, 1]


def review(saved):
    return saved["games"][0]["review"]


def card(saved):
    return saved["practice"]["cards"][0]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda saved: review(saved).update(cost=-1), 'Game 1 is damaged. "cost" must be'),
        (lambda saved: review(saved).update(cost=float("nan")), 'Game 1 is damaged. "cost" must be'),
        (lambda saved: review(saved).update(cost=500), "review of game 1 finds more fault"),
        (lambda saved: review(saved)["habits"].update(late=50), "review of game 1 finds more fault"),
        (lambda saved: saved["practice"]["drills"]["fits"].update(passed=8), "passed more often"),
        (lambda saved: saved["practice"]["drills"]["fits"].update(tried=10**30), '"tried" must be at most'),
        (lambda saved: saved["practice"].update(cards=[card(saved)] * 201), "at most 200"),
        (lambda saved: card(saved).update(played=[9, 9, 9, 9]), "position 1 is faulty. There is no colour 9"),
        (lambda saved: card(saved)["board"].update(rows=[[[1, 1], [0, 0]]]), "has 4 pegs"),
        (lambda saved: card(saved)["board"].update(rows=[[[1, 1, 1, 1], [0, 1]]]), "no code to find"),
        (lambda saved: card(saved)["board"].update(rows=[[[1, 1, 1, 1], [4, 0]]] * 2), "no code to find"),
        (lambda saved: card(saved)["board"].update(rows=[[[1, 1, 1, 1], [0, 0]]] * 10), "no row left"),
        (lambda saved: card(saved).update(passes=-1), "passes or its time"),
        (lambda saved: card(saved).update(touched="2027-01-01T00:00:00"), "passes or its time"),
        (lambda saved: card(saved).update(touched="0001-01-01T00:00:00+09:00"), "position 1 is faulty"),
        (lambda saved: card(saved).update(game="x" * 65), "more than 64"),
    ],
)
def test_a_bad_figure_refuses_the_whole_file(student, other, spoil, cause):
    saved, before = json.loads(exported(student.player)), exported(other.player)
    spoil(saved)
    with pytest.raises(NotationError, match=cause):
        imported(other.player, json.dumps(saved))
    assert exported(other.player) == before


def test_names_from_a_later_release_are_passed_over(student, other):
    text = exported(student.player)
    saved = json.loads(text)
    review(saved)["habits"]["unheard-of"] = 0
    saved["practice"]["lessons"].append("unheard-of")
    saved["practice"]["drills"]["unheard-of"] = {"tried": 1, "passed": 1}
    imported(other.player, json.dumps(saved))
    assert exported(other.player) == text


def test_the_summary_counts_the_games_that_history_lists(player, other):
    player.start(setup.solo(Rules()), [Hide(SECRET), Resign()])
    player.start(setup.assistant(Rules()))
    play(player, DAILY, DAILY_CODE)
    first, second = (imported(other.player, exported(player)) for _ in range(2))
    assert len(list_games(other.player).games) == 1
    assert (first.added, first.already_here, first.summary) == (3, 0, "Added 1 game; 0 already here.")
    assert (second.added, second.already_here, second.summary) == (0, 3, "Added 0 games; 1 already here.")


def test_a_daily_code_from_two_machines_counts_once_on_both(player, other):
    first = play(player, DAILY, code("1122"), code("3344"), DAILY_CODE)
    second = play(other.player, DAILY, DAILY_CODE)
    files = [exported(each) for each in (other.player, player)]
    for each, text in zip((player, other.player), files, strict=True):
        imported(each, text)
        statistics = statistics_of(each)
        (record,) = statistics.records
        assert (statistics.games, record.played, record.streak, record.best, each.best_score(DAILY)) == (1, 1, 1, 3, 3)
        assert [game.state for game in list_games(each).games] == [
            "You won in 1 guess, a second time",
            "You won in 3 guesses",
        ]
        assert [each.open(game.table.id).table for game in (first, second)] == [first.table, second.table]


def test_nor_does_it_count_if_it_is_finished_after_the_import(player, other):
    unfinished = play(player, DAILY, code("1122"))
    other.player.play(play(other.player, DAILY, code("1122")), Resign())
    imported(player, exported(other.player))
    view = view_of(player, player.play(unfinished, Guess(DAILY_CODE)))
    assert "met this code before" in view.round.ending.note
    assert [(record.played, record.won) for record in statistics_of(player).records] == [(1, 0)]


def test_a_challenge_from_a_second_machine_is_assisted_as_it_would_be_on_one(player, other):
    for each in (player, other.player):
        play(each, setup.challenge(Rules(), "a"), choose_secret(Rules(), "a"))
    imported(player, exported(other.player))
    assert [(record.played, record.assisted) for record in statistics_of(player).records] == [(1, 1)]


def test_a_review_by_another_coach_is_made_again(student, other):
    saved = json.loads(exported(student.player))
    rough = saved["games"][0]["review"] | {"cost": 0.123, "reviewer": "another"}
    saved["games"][0]["review"] = rough
    imported(other.player, json.dumps(saved))
    assert get_path(other).waiting == 1 and statistics_of(other.player).records[0].costs == [0.123]
    assert review_recent_games(other) == 0 and statistics_of(other.player) == statistics_of(student.player)
    imported(other.player, json.dumps(saved))
    assert statistics_of(other.player) == statistics_of(student.player)


def test_the_reviewers_version_changes_with_its_findings():
    """If this fails, change REVIEWER, so that stored reviews are made again, and then these figures."""
    games = [
        read_game("1111 0 0\n2233 1 0\n2444 1 1\n2455 0 2\n"),
        read_game("12345 1 2\n11267 1 1\n38415 0 2\n66666 1 0\n", PRESETS["super"]),
    ]
    found = [{habit: round(cost, 3) for habit, cost in review_of(game).habit_costs.items()} for game in games]
    assert (REVIEWER, found) == ("3", [{"one-colour": 0.701, "unmoved": 0.25}, {"forgot": 0.655}])
