"""Repairs, conflicts, certainties and the last rows, against plain Python."""

import json
import re
from dataclasses import asdict, replace
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from helpers import board_of, parts_of, plain_candidates, positions, wins_in_time
from pegwise import PRESETS, RuleError, Rules, assist, remaining, write_game
from pegwise.api import assistant
from pegwise.api.new_games import NewAssist, start_game
from pegwise.api.refusals import RowsDoNotFitError
from pegwise.coach.assistant import diagnose
from pegwise.solver.advice.grading import best_chance
from pegwise.solver.candidates import Candidates
from slips import places_of_the_true_repair


@st.composite
def contradictions(draw):
    board = draw(positions(most_guesses=260, least_rows=2, most_rows=5))
    counts = st.integers(0, board.rules.pegs // 2)
    while codes := plain_candidates(board):
        board = board.add(draw(st.sampled_from(codes)), (draw(counts), draw(counts)))
    return replace(board, rows=tuple(draw(st.permutations(board.rows))))


@settings(max_examples=80)
@given(contradictions())
def test_every_single_repair_is_found_and_the_conflict_is_smallest(board):
    diagnosis, rows = diagnose(board), board.rows
    conflict = [rows[number - 1] for number in diagnosis.conflict]
    assert not plain_candidates(replace(board, rows=tuple(conflict)))
    assert all(remaining(replace(board, rows=fewer)) for fewer in combinations(rows, len(conflict) - 1))
    expected = {
        (index + 1, *clue): len(part)
        for index, row in enumerate(rows)
        for others in [plain_candidates(replace(board, rows=rows[:index] + rows[index + 1 :]))]
        for clue, part in parts_of(board.rules, others, row.guess).items()
    }
    assert {(r.row, r.black, r.white): r.remaining for r in diagnosis.repairs if r.kind == "clue"} == expected
    assert all(remaining(repair.board) == repair.remaining > 0 for repair in diagnosis.repairs)
    assert ("No single repair" in diagnosis.text) == (not diagnosis.repairs)


@pytest.mark.slow
def test_the_true_repair_is_always_offered():
    places = places_of_the_true_repair(1000)
    assert len(places) == 1000 and None not in places


def test_habits():
    def kinds(*rows, rules=None):
        return {repair.kind: repair.remaining for repair in diagnose(board_of(*rows, rules=rules)).repairs}

    assert kinds("1122 0 1", "3344 2 0", "4456 1 2", "4463 0 3")["swapped"] == 1
    assert kinds("1122 1 1", "1333 0 0", "4424 2 3", "4452 3 3") == {"total": 1}
    assert kinds("1122 1 3", "3311 0 4", "1233 3 1")["per-slot"] == 6
    assert kinds("1234 0 0", "5678 0 0", rules=PRESETS["bulls-and-cows"])["repeats"] == 16


def repairs_of(*rows, rules=None):
    return {repair.kind: repair for repair in diagnose(board_of(*rows, rules=rules)).repairs}


def test_a_total_that_comes_first():
    repair = repairs_of("1122 1 0", "3345 2 1", "6254 3 2", "6325 4 2")["total-first"]
    assert repair.board == board_of("1122 0 1", "3345 1 1", "6254 2 1", "6325 2 2") and repair.remaining == 1
    assert "total-first" not in repairs_of("1122 1 0", "3345 2 1", "6254 3 2", "6325 2 4")


def test_two_conventions_that_give_the_same_game_are_one_repair():
    kinds = repairs_of("1111 0 0", "1234 3 0", "2345 3 0")
    assert "swapped" in kinds and "total-first" not in kinds


def test_a_game_that_counts_only_pegs_in_place():
    exact = board_of("1234 1 0", "2341 0 0", "3412 2 0", rules=Rules(exact_clues=True))
    for rows in [("1234 1 0", "2341 0 0", "3412 2 0"), ("1234 1 3", "2341 0 4", "3412 2 2", "5555 0 4")]:
        kind, repair = next(iter(repairs_of(*rows).items()))
        assert kind == "exact" and repair.board.first(3) == exact
    assert "exact" not in repairs_of("1234 1 1", "2341 0 0", "3412 2 0")


def test_whites_under_exact_clues_are_counted_or_dropped():
    repairs = repairs_of("1122 1 0", "4424 2 1", "6244 0 4", rules=Rules(exact_clues=True))
    assert repairs["whites"].board.rules == Rules()
    assert repairs["exact"].board == board_of("1122 1 0", "4424 2 0", "6244 0 0", rules=Rules(exact_clues=True))


def test_equal_repairs_are_called_equal():
    diagnosis = diagnose(board_of("1111 1 0", "2222 1 0", "3333 1 0", "4444 1 0", "5555 1 0"))
    assert diagnosis.text == "Rows 1, 2, 3, 4 and 5 cannot all be true. The first 5 repairs fit equally well."


@given(positions())
def test_certainties(board):
    codes = plain_candidates(board)
    for facts in Candidates(board).certainties():
        assert facts.slots == [sum(code[slot] == facts.colour for code in codes) for slot in range(board.rules.pegs)]
        counts = [code.count(facts.colour) for code in codes]
        assert (facts.least, facts.most) == (min(counts), max(counts))


@pytest.mark.slow
@settings(max_examples=60)
@given(positions(most_guesses=64, most_rows=1), st.integers(1, 4))
def test_the_best_chance_in_time(board, left):
    rules = replace(board.rules, rows=len(board.rows) + left)
    board, codes = replace(board, rules=rules), tuple(plain_candidates(board))
    assume(len(codes) > 1)
    most, wins = wins_in_time(rules)

    chance = best_chance(board)
    assert chance.exact and chance.wins == most(codes, left) == wins(codes, left, chance.guess)


def test_a_guess_that_could_win_is_always_among_the_suggestions():
    board = board_of("1122 1 0", "1344 0 1", "3526 1 2")
    aims = {each.aim: each.guess for each in assist(board).suggestions}
    assert board.fits(aims.get("to-win", aims["best"]))
    last_row = assist(replace(board, rules=Rules(rows=4))).suggestions[0]
    assert board.fits(last_row.guess) and "1 of the 7" in last_row.reason


def test_a_file_with_a_slip(pegwise):
    done = pegwise("assist", "-", "--json", stdin="My game\n1122 1 0\n1333 0 0\n4424 1 2\n4452 3 0\n", status=1)
    assert {"kind": "clue", "row": 3, "black": 2, "white": 1}.items() <= json.loads(done.stdout)["repairs"][0].items()
    assert "No code fits line" in done.stderr and "Line 1 held no row" in done.stderr
    assert "Line 2: 3 black, 1 white cannot occur" in pegwise("assist", "-", stdin="\n1234 3 1", status=1).stderr


def test_the_prompt_edits_repairs_and_resumes(pegwise):
    typed = "1122 1 0\n1234 3 1\nwhat\nremove 2\n1333 1 0\nedit 2 0 0\n4424 1 2\n4452 3 0\nfix 9\nfix 1\n"
    done = pegwise("assist", stdin=typed, COLUMNS="200")
    assert "Line 3: That is not a row" in done.stderr and 'no repair "9"' in done.stderr
    assert "Row 2: 3 black, 1 white cannot occur" in done.stdout
    assert "Row 3 was probably 2 black, 1 white" in done.stdout
    assert json.loads(pegwise("assist", "--json").stdout)["candidates"] == ["4462"]
    undone = pegwise("assist", "--json", stdin="undo\n", status=1)
    assert json.loads(undone.stdout)["conflict"] == [3, 4] and "Undid the change to row 3." in undone.stderr


def test_when_no_code_fits_list_shows_every_repair_that_fix_takes(pegwise):
    clash = "1122 0 0\n1134 3 0\n"
    repairs = json.loads(pegwise("assist", "-", "--json", stdin=clash, status=1).stdout)["repairs"]
    done = pegwise("assist", stdin=f"{clash}grid\nlist\n", status=1, COLUMNS="200")
    assert "To see them all: list." in done.stdout and f"{len(repairs)}. {repairs[-1]['text']}" in done.stdout
    assert "Line 3: No code fits these rows" in done.stderr


def test_a_numbered_row_is_a_row_at_the_prompt_as_in_a_file(pegwise):
    typed = "# my game\n#1 1122 1 0\n\n#2 1333 0 0  # nothing\nlist # them all\n"
    done = pegwise("assist", "--json", stdin=typed)
    assert json.loads(done.stdout)["remaining"] == 54 and "4424 4425" in done.stderr and "Line" not in done.stderr


def test_the_row_limit_does_not_end_a_game_played_elsewhere(pegwise, client):
    rows = "".join(f"{guess} 0 0\n" for guess in ("1111", "1112", "1122", "1222", "2222", "2221", "3333"))
    pegwise("assist", "--preset", "mini", stdin=rows)
    assert json.loads(pegwise("assist", "--preset", "mini", "--json").stdout)["remaining"] == 81
    (view,) = client.get("/api/games?kind=assist").json()
    assert (view["phase"], view["round"]["outcome"], len(view["round"]["rows"])) == ("guess", "live", 7)


@pytest.mark.parametrize("options", [[], ["--preset", "bulls-and-cows"]])
def test_the_prompt_shows_a_game_under_the_rules_that_it_has_now(pegwise, client, options):
    view = client.post("/api/games", json={"kind": "assist"}).json()
    game, rules = f"/api/games/{view['id']}", asdict(PRESETS["bulls-and-cows"])
    view = client.post(f"{game}/rules", json={"version": view["version"], "rules": rules}).json()
    client.post(f"{game}/transcript", json={"version": view["version"], "text": "1234 3 0"})
    done = pegwise("assist", *options, "--json", PYTHONIOENCODING="ascii")
    assert " 1 1 2 3 4  XXX." in done.stderr and json.loads(done.stdout)["candidates"][0] == "0234"


def test_rows_are_set_removed_and_kept_as_written_under_other_rules(context):
    view = start_game(context, NewAssist("assist"))
    for row, guess, clue in [(1, (1, 2, 3, 4), (1, 1)), (2, (1, 1, 2, 2), (0, 0)), (1, (1, 2, 3, 5), (0, 2))]:
        view = assistant.set_row(context, view.id, view.version, row, guess, *clue)
    assert view.board == board_of("1235 0 2", "1122 0 0")
    with pytest.raises(RuleError, match="no row 4"):
        assistant.set_row(context, view.id, view.version, 4, (1, 1, 1, 1), 0, 0)
    with pytest.raises(RowsDoNotFitError, match="Row 2"):
        assistant.change_rules(context, view.id, view.version, PRESETS["bulls-and-cows"])
    view = assistant.remove_row(context, view.id, view.version, 2)
    view = assistant.change_rules(context, view.id, view.version, PRESETS["bulls-and-cows"])
    assert write_game(view.board) == "1235 0 2\n"


def test_the_computer_as_breaker_gets_the_same_help(pegwise):
    done = pegwise("play", "--in-head", "--level", "knuth", stdin="0 4\n0 0\n1\n", COLUMNS="200")
    assert "Rows 1 and 2 cannot both be true" in done.stdout
    assert "Row 1 was" in done.stdout or "Row 2 was" in done.stdout


def test_a_repair_that_makes_an_earlier_row_a_win_ends_the_game(pegwise):
    won = [repair for repair in diagnose(board_of("1122 0 0", "2211 0 4")).repairs if repair.black == 4]
    assert [(repair.board, repair.text[-24:]) for repair in won] == [(board_of("1122 4 0"), " The game ends at row 1.")]
    shown = pegwise("play", "--in-head", "--level", "knuth", stdin="0 4\n0 4\n", COLUMNS="200").stdout
    number = re.search(r"(\d)\. Row 1 was \w+ 4 black", shown)[1]
    assert "broke your code in 1 guess" in pegwise("play", "--in-head", "--level", "knuth", stdin=number).stdout


def test_it_is_no_way_round_a_hint(client):
    view = client.post("/api/games", json={"kind": "solo"}).json()
    assert client.get(f"/api/games/{view['id']}/assistance").status_code == 422
