"""Words, known facts and wide boards at the command line, saved and exported."""

import json
import shlex
from contextlib import closing
from dataclasses import replace

import pytest

from helpers import TERMINAL_SCREEN, TERMINAL_WORDS, exported, imported
from pegwise import PRESETS, Rules, read_game
from pegwise.game.facts import ColourFact, SlotFact
from pegwise.notation.challenges import read_challenge, write_challenge
from pegwise.play.moves import Amend
from pegwise.play.player import Player
from pegwise.play.setup import assistant
from pegwise.store.database import Database

WORDS = ["--words", ",".join(TERMINAL_WORDS)]
NO_ZERO = replace(PRESETS["bulls-and-cows"], leading_zero=False)


def answer(pegwise, *arguments, **options):
    return json.loads(pegwise("assist", "-", "--json", *arguments, **options).stdout)


def test_a_list_may_be_a_file_as_a_spreadsheet_saves_it(pegwise, tmp_path):
    (tmp_path / "list.csv").write_text("".join(f'"{word.title()}"\r\n' for word in TERMINAL_WORDS), "utf-16")
    found = answer(pegwise, "--words", tmp_path / "list.csv", "--clues", "exact", "--know", "no r", stdin="BARTERS 2")
    assert found["candidates"] == ["WAITING", "WANTING"]


def test_the_prompt_takes_a_screen_and_goes_on_with_it_later(pegwise):
    log = ">BARTERS\n>Entry denied.\n>Likeness=2\n"
    first = pegwise("assist", "--preset", "terminal", stdin=f"{TERMINAL_SCREEN}\n{log}dud warning\nreset\n").stdout
    assert "3 words still possible: WAITING WANTING WARNING" in first
    later = pegwise("assist", "--preset", "terminal", stdin="wanting 6\nwhy\n").stdout
    assert "2 words still possible" in later and "So the word is WAITING." in later


def test_no_advice_begins_with_zero_but_a_row_may(pegwise):
    arguments = "--preset", "bulls-and-cows", "--no-leading-zero"
    assert answer(pegwise, *arguments)["remaining"] == 4536 and answer(pegwise, *arguments)["guess"][0] != "0"
    assert answer(pegwise, *arguments, stdin="0123 0 0")["remaining"] == 360
    assert "may not begin with 0" in pegwise("score", "0123", "1234", *arguments, status=2).stderr
    assert "4,536 codes" in pegwise("play", *arguments, stdin="hint\n1234\nhint\n").stdout


def test_a_clash_names_the_fact_and_steps_start_from_what_is_known(pegwise):
    found = answer(pegwise, "--know", "at least 1 red", "--know", "no blue", stdin="2233 1 0\n1111 0 0", status=1)
    assert (found["conflict"], found["clashing_facts"]) == ([2], ["the code has at least one red"])
    assert "fact" in [repair["kind"] for repair in found["repairs"]]
    assert "what is known" in pegwise("assist", "-", "--know", "no red", "--know", "slot 1 is red", status=1).stderr
    steps = pegwise("explain", "-", "--know", "slot 1 is red", stdin="1234 1 0").stdout
    assert "You know that the code has at least one red" in " ".join(steps.split())


def test_a_large_count_is_given_as_an_estimate(pegwise):
    arguments = "--pegs", "8", "--colours", "12"
    found = answer(pegwise, *arguments, stdin="11223344 0 0")
    assert found["remaining"] is None and found["about"] == pytest.approx(8**8, rel=0.05)
    assert "About 430,000,000 codes still possible" in pegwise("play", *arguments).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", *WORDS], "a list of words"),
        (["solve", "--preset", "lock", "--no-leading-zero"], "no leading zero"),
        (["solve", "--know", "no red"], "known facts"),
        (["solve", "--clues", "shared"], "shared clues"),
        (["solve", "--pegs", "9", "--colours", "2"], "more than 8 pegs"),
        (["solve", "--pegs", "8", "--colours", "12", "--strategy", "first"], "16,777,216 codes"),
        (["play", *WORDS], "Use it in the assistant"),
        (["play", "--know", "no red"], "Use them in the assistant"),
        (["challenge", *WORDS], "assistant"),
        (["puzzle", "--clues", "shared"], "make no puzzle"),
        (["puzzle", "--pegs", "9"], "at most 8 pegs"),
        (["assist", "-", "--no-leading-zero"], "has no 0"),
        (["assist", "-", *WORDS, "--pegs", "5"], "7 letters"),
        (["assist", "-", "--words", "missing.txt"], "missing.txt"),
        (["assist", "-", "--words", "A1,B2"], "only letters"),
        (["assist", "-", "--know", "red is first"], "slot 2 is red"),
        (["assist", "-", "--know", "at least 5 red"], "0 to 4 pegs"),
    ],
    ids=str,
)
def test_what_cannot_be_done_is_refused_clearly(pegwise, arguments, cause):
    assert cause in " ".join(pegwise(*arguments, status=2).stderr.split())


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (Rules(words=TERMINAL_WORDS, shared_clues=True), "ZEALOUS 3"),
        (Rules(known=(SlotFact(1, (2, 3)), ColourFact(4, 0, 1))), "1122 1 0"),
        (NO_ZERO, "1234 0 1"),
        (Rules(16, 10), "1234567812345678 11 3"),
    ],
    ids=["words", "known", "zero", "wide"],
)
def test_each_kind_is_saved_and_exported(player, tmp_path, rules, text):
    board = read_game(text, rules)
    game = player.start(assistant(rules), [Amend(board)]).table.id
    with closing(Database(tmp_path / "other")) as other:
        imported(Player(other), exported(player))
        assert Player(other).open(game).table.board == player.open(game).table.board == board


@pytest.mark.parametrize("rules", [NO_ZERO, Rules(12, 11, shared_clues=True)], ids=str)
def test_the_new_rules_travel_in_a_link(rules):
    assert read_challenge(write_challenge("seed", rules)).rules == rules


def test_a_word_game_is_resumed_only_under_its_own_scoring(pegwise):
    pegwise("assist", "--preset", "terminal", stdin=f"{TERMINAL_SCREEN}\n")
    shared = pegwise("assist", "--preset", "terminal", "--clues", "shared", "--json", stdin="lemon melon apple\n\n")
    assert json.loads(shared.stdout)["remaining"] == 3


def test_a_list_may_have_spaces_and_one_word_is_a_files_name(pegwise):
    listed = pegwise("assist", "-", "--words", "lemon melon apple", "--json", stdin="lemon 5 0")
    assert json.loads(listed.stdout)["remaining"] == 1
    assert "No such file" in pegwise("assist", "-", "--words", "mywords", stdin="lemon 5 0", status=2).stderr


def test_the_commands_that_are_offered_keep_the_list_and_can_be_run(pegwise):
    row = "PLANT 3 correct, 1 in place"
    refusal = pegwise("assist", "-", "--words", "plant,slate,crane,grant", stdin=row, status=2).stderr
    commands = [shlex.split(line)[1:] for line in refusal.splitlines() if line.startswith("  pegwise")]
    assert len(commands) == 2 and commands[0] != commands[1]
    readings = [json.loads(pegwise(*command, "--json", stdin=row, status=1).stdout)["read"] for command in commands]
    assert [(row["black"], row["white"]) for (row,) in readings] == [(1, 2), (1, 3)]


@pytest.mark.parametrize("command", ["play", "match", "assist"])
def test_the_advice_for_going_on_does_not_give_the_game_up(pegwise, command):
    assert "leave out --new" in pegwise(command, "--new").stdout
    assert "--new" not in pegwise(command).stdout
