"""An export is everything: random histories go out, and come back the same."""

import io
import json
import random
import tracemalloc
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import date

import pytest

from helpers import COACH, SECRET, code, exported, imported
from pegwise import NotationError, Rules, Terms
from pegwise.api import lessons, new_games
from pegwise.api.route import Context
from pegwise.play import setup
from pegwise.play.moves import Answer, Guess, Hide, Hint, Resign, Revert, Splice, Stop
from pegwise.play.player import Player
from pegwise.play.records import drafts, settings
from pegwise.play.records.importing import import_history
from pegwise.play.records.listing import list_games
from pegwise.play.records.statistics import statistics_of
from pegwise.play.view import view_of
from pegwise.store import logs, profiles, results
from pegwise.store.database import Database

SMALL = Rules(pegs=2, colours=3, rows=4)
SEATS = setup.Seat("Ann"), setup.Seat("Bob")
ON_TWO_DEVICES = replace(setup.match(SMALL, SEATS, Terms(rounds=4)), guest_seat=1)


@pytest.fixture
def new_home(tmp_path):
    with ExitStack() as opened:

        def make(name):
            database = opened.enter_context(closing(Database(tmp_path / name)))
            with database.reading() as db:
                db.execute("PRAGMA synchronous = OFF")
            return Player(database)

        yield make


def start_any(player, chance):
    terms = Terms(rounds=chance.randint(1, 4), strict=(by_hand := chance.random() < 0.5))
    kinds = [
        setup.solo(SMALL),
        setup.solo(SMALL, devious=True),
        setup.daily(SMALL, date(2027, 1, chance.randint(1, 3))),
        setup.challenge(SMALL, chance.choice("ab")),
        setup.maker(SMALL, "beginner", in_mind=False),
        setup.match(SMALL, SEATS, terms, by_hand=by_hand, hints=True),
        setup.match(SMALL, (SEATS[0], setup.computer("player")), Terms(target=6)),
        setup.assistant(SMALL),
    ]
    if chance.random() < 0.1:
        return new_games.NewPuzzle("puzzle", Rules(3, 4), seed=chance.choice("ab"), grade=1).start(player)
    return player.start(chance.choice(kinds))


def any_move(table, chance):
    rules = table.board.rules
    pegs = tuple(chance.choices(rules.palette, k=rules.pegs))
    if table.setup.allows.editing:
        row = Splice(len(table.board.rows), rows=((pegs, (0, chance.randint(0, 1))),))
        return Revert() if table.changes and chance.random() < 0.4 else row
    if table.phase == "hide":
        return Hide(pegs)
    if table.phase == "mark":
        return Answer(*rules.score(table.round.secret, table.round.waiting if chance.random() < 0.8 else pegs))
    others = [Resign(), *[Hint()] * table.setup.hints, *[Stop(0)] * table.setup.is_match]
    return chance.choice(others) if chance.random() < 0.2 else Guess(pegs)


def play_on(player, game, chance, moves):
    sitting = player.open(game)
    for _ in range(moves):
        if sitting.table.match.over:
            break
        if sitting.table.computers_turn:
            sitting = player.play_for_computer(sitting, COACH.adviser)
        else:
            sitting = player.play(sitting, any_move(sitting.table, chance))
    return sitting.table


def fill(player, chance):
    for _ in range(12):
        table = play_on(player, start_any(player, chance).table.id, chance, chance.randint(0, 9))
        if chance.random() < 0.3:
            in_hand = drafts.RowInHand(len(table.board.rows), [1, None], [True, False])
            drafts.change_draft(player, table.id, drafts.SavedDraft(table.round_index, in_hand))
        if table.match.over and table.setup.is_match:
            player.rematch(table.id)
    lessons.keep_place(Context(player, COACH), "openers", lessons.LessonPlace(chance.randint(1, 2)))
    with player.database.writing() as db:
        settings.save_settings(db, player.id, settings.SettingChanges(theme="dark", names=("Ann", "Zoë")))


def ids_of(player):
    with player.database.reading() as db:
        return [game.id for game in logs.games_of(db, player.id)]


def logs_of(player):
    with player.database.reading() as db:
        return sorted((game.partition("~")[0], logs.moves_of(db, game)) for game in ids_of(player))


def all_that_is_shown(player):
    games = [(view_of(player, player.open(game)), drafts.get_draft(player, game)) for game in ids_of(player)]
    with player.database.reading() as db:
        profile = settings.settings_of(db, player.id), profiles.lesson_places(db, player.id)
    return list_games(player).games, statistics_of(player), games, profile


@pytest.mark.parametrize("seed", range(12))
def test_an_empty_home_gets_the_same_history_and_every_game_goes_on(new_home, seed):
    chance, old, new = random.Random(seed), new_home("old"), new_home("new")
    fill(old, chance)
    for _ in range(2):
        imported(new, exported(old))
        assert all_that_is_shown(new) == all_that_is_shown(old) and exported(new) == exported(old)
    for game in ids_of(new):
        table = play_on(new, game, chance, 100 if new.open(game).table.setup.kind != "assist" else 1)
        assert table.match.over or table.version > old.open(game).table.version


@pytest.mark.parametrize("seed", range(12))
def test_two_homes_that_play_on_and_swap_files_lose_and_double_nothing(new_home, seed):
    chance, homes = random.Random(seed), [new_home("one"), new_home("other")]
    fill(homes[0], chance)
    imported(homes[1], exported(homes[0]))
    for home in homes:
        for game in ids_of(home):
            play_on(home, game, chance, chance.randint(0, 2))
    played = [log for home in homes for log in logs_of(home)]
    longest = [
        (game, log)
        for number, (game, log) in enumerate(played)
        if (game, log) not in played[:number]
        and not any(game == other and len(more) > len(log) and more[: len(log)] == log for other, more in played)
    ]
    for source, target in (homes, homes[::-1], homes):
        imported(target, exported(source))
    assert logs_of(homes[0]) == logs_of(homes[1]) == sorted(longest)


def test_the_summary_tells_of_games_that_went_on_elsewhere(new_home):
    here, there = new_home("here"), new_home("there")
    games = [here.start(setup.solo(Rules()), [Hide(SECRET)]).table.id for _ in range(2)]
    imported(there, exported(here))
    for player, game, guess in ((there, games[0], "4462"), (there, games[1], "1111"), (here, games[1], "2222")):
        player.play(player.open(game), Guess(code(guess)))
    assert imported(here, exported(there)).summary == (
        "Added 1 game; 0 already here. 1 game gained the moves that were played elsewhere. "
        "1 game went on differently here, so both copies are kept."
    )
    assert statistics_of(here).records[0].best == 1


def two_rounds_in(database):
    """The first round is over, and the guest's code is hidden."""
    host, guest = Player(database, "ann"), Player(database, "bob")
    game = guest.join(host.start(ON_TWO_DEVICES).invite, "Bob").table.id
    for player, move in ((host, Hide((1, 2))), (guest, Guess((1, 2))), (guest, Hide((3, 3))), (host, Guess((1, 1)))):
        player.play(player.open(game), move)
    return host, guest, game


@pytest.mark.parametrize(("exporter", "phase"), [(0, "hide"), (1, "guess")])
def test_a_match_from_two_devices_goes_on_at_one_screen_and_has_a_rematch(new_home, database, exporter, phase):
    *players, game = two_rounds_in(database)
    imported(new := new_home("new"), exported(players[exporter]))
    view = view_of(new, new.open(game))
    assert (view.phase, view.scores, view.seats) == (phase, (1, 0), [0, 1])
    assert play_on(new, game, random.Random(1), 100).match.over
    assert new.rematch(game).table.phase == "hide"


def test_an_invitation_that_nobody_took_goes_on(new_home, database):
    host = Player(database, "ann")
    game = host.start(ON_TWO_DEVICES).table.id
    alone, shared = new_home("alone"), Player(new_home("shared").database, "ann again")
    for player in (alone, alone, shared):
        imported(player, exported(host))
    assert ids_of(alone) == [game] and alone.open(game).table.phase == "hide"
    assert Player(shared.database, "bob").join(shared.open(game).invite, "Bob").table.phase == "hide"


def test_a_rematch_that_did_not_come_with_its_match_is_started_again(new_home, player):
    game = player.play(player.start(setup.match(SMALL, SEATS, Terms())), Stop(0)).table.id
    player.rematch(game)
    saved = json.loads(exported(player))
    imported(new := new_home("new"), json.dumps(saved | {"games": saved["games"][:1]}))
    assert new.rematch(game).table.setup.seats == SEATS[::-1] and new.rematch(game) == new.rematch(game)
    assert imported(player, exported(new)).added == 1


def test_the_owner_of_a_shared_home_exports_every_browsers_games(new_home, database, pegwise):
    browsers = two_rounds_in(database)[:2]
    for seed, browser in enumerate(browsers):
        fill(browser, random.Random(seed))
    done = pegwise("stats", "--export", "-")
    assert "from browsers that played with --shared" in done.stderr and "left out" in done.stderr
    new = new_home("new")
    assert "serve --shared" in imported(new, done.stdout).summary
    for browser in browsers:
        restored = Player(new.database, browser.id)
        # The round in play was left out, and its rows with it.
        listed = [
            [replace(game, rows=game.over and game.rows) for game in list_games(each).games]
            for each in (restored, browser)
        ]
        assert listed[0] == listed[1] and statistics_of(restored) == statistics_of(browser)
        assert all_that_is_shown(restored)[3] == all_that_is_shown(browser)[3]
    stranger = Player(new.database, "stranger")
    assert "of other players" in imported(stranger, done.stdout).summary and not ids_of(stranger)


def test_the_games_of_a_shared_homes_only_browser_become_the_importers(new_home, player):
    fill(browser := Player(player.database, "ann"), random.Random(1))
    imported(new := new_home("new"), exported(player))
    assert all_that_is_shown(new) == all_that_is_shown(browser)
    assert imported(player, exported(player)).added == 0


def test_a_damaged_game_is_exported_as_far_as_the_damage(new_home, player):
    game = player.start(setup.solo(Rules()), [Hide(SECRET), Guess(code("1122"))]).table.id
    with player.database.writing() as db:
        db.execute("UPDATE moves SET move = '{\"bl' WHERE number = 3")
    assert "1 damaged game" in json.loads(exported(player))["summary"]
    imported(new := new_home("new"), exported(player))
    assert new.open(game).table.board.rows == ((code("1122"), (1, 0)),)


def test_the_review_of_a_damaged_game_does_not_spoil_the_export(new_home, player):
    game = player.start(setup.solo(Rules()), [Hide(SECRET), Guess(code("1122"))])
    game = player.play(game, Guess(SECRET)).table.id
    with player.database.writing() as db:
        results.save_review(db, game, 1.5, {}, "any")
        db.execute("UPDATE moves SET move = '{' WHERE number = 2")
    assert imported(new_home("new"), exported(player)).added == 1


ESCAPE = "\x1b]0;title\x07\x9b2J"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda saved: saved["games"][0]["moves"][0].update(type=ESCAPE),
        lambda saved: saved["practice"]["drills"].update({ESCAPE: 7}),
        lambda saved: saved["games"][0]["setup"].update(seed=ESCAPE),
    ],
)
def test_escape_codes_in_a_refusal_stay_text(player, pegwise, spoil):
    player.start(setup.solo(Rules()))
    spoil(saved := json.loads(exported(player)))
    said = pegwise("stats", "--import", "-", stdin=json.dumps(saved), status=2).stderr
    assert "Nothing was imported" in said and said.strip().isprintable()


def test_escape_codes_in_a_reason_stay_text(new_home, player):
    game = player.start(setup.maker(Rules(), "player", in_mind=True), [Guess(SECRET, "why")]).table.id
    imported(new := new_home("new"), exported(player).replace('"why"', json.dumps(ESCAPE)))
    assert view_of(new, new.open(game)).round.waiting_reason == "?]0;title??2J"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_or_a_shell_has_saved_again(new_home, player, encoding):
    fill(player, random.Random(1))
    text = json.dumps(json.loads(exported(player)), indent=2, sort_keys=True, ensure_ascii=False)
    import_history(new := new_home("new"), io.BytesIO(text.replace("\n", "\r\n").encode(encoding)))
    assert exported(new) == exported(player)


def test_memory_does_not_grow_with_the_file(new_home, player, monkeypatch, tmp_path):
    monkeypatch.setattr("pegwise.notation.json_stream.MAX_PART_LENGTH", 20_000)
    monkeypatch.setattr("pegwise.notation.files.MOST_IN_MEMORY", 20_000)
    player.start(setup.solo(Rules()))
    saved = json.loads(exported(player))
    games = [saved["games"][0] | {"id": f"game{number}", "unknown": "x" * 10_000} for number in range(500)]
    (file := tmp_path / "history.json").write_text(json.dumps(saved | {"games": games}))
    new = new_home("new")
    tracemalloc.start()
    with file.open("rb") as source:
        added = import_history(new, source).added
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert added == 500 and peak < file.stat().st_size / 2
    with pytest.raises(NotationError, match="One part of the file is larger"):
        imported(new, json.dumps(saved | {"games": [games[0] | {"unknown": "x" * 100_000}]}))
