"""Hints at a prompt: a step, where to look, and a guess only when one is asked for by name."""

import re

from helpers import board_of
from pegwise.coach.hints import reasoning_from
from pegwise.game.words import BLACK_KEYS

SEED = ("--seed", "2027-01-01")
"""Its classic code is 3265."""


def said(pegwise, *lines, options=SEED):
    return " ".join(pegwise("play", *options, stdin="\n".join(lines)).stdout.split())


def first_step(*rows, notes=None):
    return reasoning_from(board_of(*rows), notes, BLACK_KEYS).steps[0]


def test_a_hint_is_one_step_and_look_only_points_to_it(pegwise):
    first = first_step("1144 0 0")
    pointed = said(pegwise, "1144", "look")
    assert first.look in pointed and first.step.text not in pointed
    assert f"Step 1: {first.step.text} That is 1 of 1." in said(pegwise, "hint")


def test_step_is_another_word_for_hint_and_guess_is_not_one(pegwise):
    done = pegwise("play", *SEED, stdin="1144\nstep\nguess\n")
    assert "Step 1:" in done.stdout and "Try " not in done.stdout and "type: show guess" in done.stderr


def test_what_was_shown_is_remembered_across_rows(pegwise):
    first = first_step("1144 0 0").step
    second = first_step("1144 0 0", "2222 1 0", notes=first.notes).step
    shown = said(pegwise, "1144", "hint", "2222", "hint")
    assert shown.count(first.text) == 1 and f"Step 2: {second.text}" in shown


def test_all_that_is_certain_is_one_command(pegwise):
    shown = said(pegwise, "1144", "2222", "certain")
    assert "Step" not in shown and "●1 - - - - 0 ▲2 ? ? ? ? 1" in shown


def test_no_number_of_hints_gives_a_guess(pegwise):
    shown = said(pegwise, *["hint"] * 3, "1144", *["hint"] * 12)
    assert "Try " not in shown and "type: show guess" in shown
    assert "Try " in said(pegwise, "show guess")


def test_notes_hold_only_the_steps_that_were_shown(pegwise):
    assert "The notes are empty." in said(pegwise, "1144", "look", "notes")
    shown = said(pegwise, "hint", "notes", "step 1")
    assert "Slot 1 2 3 4 Pegs ●1 - - - - 0 ▲2 ? ? ? ? 0 to 4" in shown and shown.count("Step 1:") == 3
    assert 'There is no earlier step "2".' in pegwise("play", *SEED, stdin="hint\nstep 2\n").stderr


def test_each_round_of_a_match_has_notes_of_its_own(pegwise):
    rounds = "3265\n1144\nhint\nhint\n3265\n" + "1144\n2222\nnotes\nhint\nhint\n"
    shown = pegwise("match", "--players", "Ann,Bob", "--hints", stdin=rounds).stdout
    assert "The notes are empty." in shown and re.findall(r"Step (\d+):", shown) == ["1", "1"]


def test_a_match_without_hints_refuses_them_all(pegwise):
    done = pegwise("match", "--players", "Ann,Bob", stdin="3265\n1144\nhint\nnotes\nstep 1\nshow guess\n")
    assert done.stderr.count("Hints were not agreed") == 4 and "show guess" not in done.stdout


def test_symbols_that_spell_a_command_are_still_a_guess(pegwise):
    shown = said(pegwise, "notes", options=("--pegs", 5, "--symbols", "notesa", *SEED))
    assert "1 ●n ▲o ■t ◆e ★s" in shown and "The notes" not in shown
