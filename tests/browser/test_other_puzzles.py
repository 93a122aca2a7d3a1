"""Words, known facts, shared clues and wide boards, on the page."""

import pytest
from playwright.sync_api import expect

from helpers import TERMINAL_SCREEN
from pegwise import Rules
from pegwise.play.moves import Guess, Hide
from pegwise.play.setup import solo
from visitor import PHONE


def word(you, text):
    return you.page.locator(".word-list button", has=you.page.locator(f"b:text-is('{text}')"))


def tries(you, text, likeness):
    word(you, text).click()
    you.settles()
    you.page.click(f"#marker fieldset:visible [value='{likeness}']")
    you.settles()


@pytest.mark.at("server", "site")
def test_a_terminal_is_solved_in_five_taps_from_its_pasted_screen(visit):
    you = visit("/assist", size=PHONE).ready()
    you.pastes(TERMINAL_SCREEN)
    you.sees("#paste-summary", "9 words of 7 letters")
    you.press("Use these words")
    you.sees(".word-list.best", "Sure to win in the 4 tries left.")
    you.finds_it_accessible()
    tries(you, "BARTERS", 2)
    you.sees("#counter", "3 words")
    expect(word(you, "MASTERS")).to_contain_text("BARTERS would get likeness 5, not 2.")
    tries(you, "WAITING", 6)
    you.sees(".found", "WANTING This is the word.")
    you.reloads()
    tries(you, "WANTING", 7)
    you.sees("#card", "Solved in 3 guesses")
    you.press("Review")
    you.sees("#secret", "The code was")


def test_duds_tries_typed_words_and_a_wrong_likeness(visit):
    you = visit("/assist", size=PHONE).ready()
    you.press("Kind of puzzle")
    you.page.get_by_role("button", name="Words").click()
    you.page.get_by_role("textbox").fill("plant slate crane plank grant blank")
    you.press("Use these words")
    word(you, "PLANK").click()
    you.press("It is a dud")
    you.sees("#counter", "5 words")
    you.press("Undo the removal of PLANK")
    you.sees("#counter", "6 words")
    you.page.get_by_label("A word that you tried").fill("ox")
    you.press("Try")
    you.sees("#message", 'The words have 5 letters, and "OX" has 2.')
    you.page.get_by_label("A word that you tried").fill("zebra")
    you.press("Try")
    you.sees("#message", "What likeness did ZEBRA get?")
    you.page.keyboard.type("0\n")
    you.sees("#message", "3 tries left")
    you.press("Reset tries")
    you.sees("#message", "4 tries left")
    tries(you, "PLANT", 1)
    you.sees("#answer", "No word fits")
    you.page.get_by_role("button", name="Row 2 was probably likeness 2").click()
    you.sees("#counter", "2 words")


def test_a_double_tap_gives_one_likeness_and_its_meaning_is_in_letters(visit):
    you = visit("/assist", size=PHONE).ready()
    you.pastes(TERMINAL_SCREEN)
    you.sees("#transcript .announcer", "9 words of 7 letters")
    you.press("Use these words")
    word(you, "BARTERS").click()
    you.settles()
    box = you.page.locator("#marker fieldset:visible [value='5']").bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    you.page.evaluate("addEventListener('click', () => window.shielded = document.documentElement.className)")
    you.page.mouse.dblclick(*middle)
    assert "shielded" in you.page.evaluate("shielded")
    you.settles()
    you.page.click(".row-keys")
    you.sees(".clue-note", "5 right letter, right place")


def test_one_word_is_pasted_into_its_field(visit):
    you = visit("/assist", size=PHONE).ready()
    you.pastes(TERMINAL_SCREEN)
    you.press("Use these words")
    paste = """(field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      return field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }"""
    field = you.page.get_by_label("A word that you tried")
    assert field.evaluate(paste, "BARTERS")
    assert not field.evaluate(paste, TERMINAL_SCREEN)
    expect(you.page.locator("#transcript")).to_be_visible()


def test_jotto_counts_the_letters_in_common_and_an_anagram_is_no_win(visit):
    you = visit("/assist", size=PHONE).ready()
    you.pastes("lemon, melon, apple, peach")
    you.page.get_by_role("button", name="Jotto").click()
    you.sees("#paste-rules-title", "Jotto")
    you.press("Use these words")
    tries(you, "LEMON", 5)
    you.sees(".found", "MELON")
    word(you, "MELON").click()
    you.press("It won")
    you.sees("#card", "Solved in 2 guesses")


def test_what_is_marked_as_known_is_counted_kept_and_named_in_a_clash(visit):
    you = visit("/assist", size=PHONE)
    you.tap("1123")
    you.mark(0, 1)
    you.sees_rows(1)
    you.press("I know…")
    for _ in range(2):
        you.note("blue in slot 2").click()
    you.press("Done")
    you.sees("#counter", "60")
    you.reloads()
    you.press("I know…")
    you.sees_notes("blue in slot 2: fixed")
    you.finds_it_accessible()
    you.press("Done")
    you.tap("4444")
    you.mark(0, 0)
    you.sees("#answer", "Row 2 cannot be true if slot 2 is blue.")
    you.page.get_by_role("button", name="not true that slot 2 is blue").click()
    you.sees("#counter", "92")


def test_no_leading_zero_is_offered_only_where_there_is_a_zero(visit):
    you = visit("/").ready()
    you.press("Rules")
    switch = you.page.get_by_label("The code may begin with 0")
    expect(switch).to_be_hidden()
    you.page.locator("#rules [name=preset]").select_option("bulls-and-cows")
    switch.uncheck()
    you.press("Start a game with these rules")
    you.sees("#counter", "4,536")


def test_sixteen_pegs_play_on_a_phone_and_their_count_is_shown_as_an_estimate(visit, player):
    secret = (1, 2, 3, 4, 5, 6, 7, 8) * 2
    player.play(player.start(solo(Rules(16, 8, 20)), [Hide(secret)]), Guess((1, 2) * 8))
    you = visit("/", size=PHONE).ready()
    you.sees("#counter", "≈")
    you.finds_it_accessible()
    you.page.keyboard.press("?")
    you.sees("#walk-title", "1 of")
    you.page.keyboard.press("Escape")
    you.tap("12345678" * 2)
    you.sees("#card", "You won in 2 guesses")
    you.press("Review")
    you.sees("#rows", "(estimate)")
