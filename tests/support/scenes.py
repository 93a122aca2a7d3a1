"""Every screen of the page, each brought to its most crowded state. A scene returns what must be in view."""

from dataclasses import replace
from datetime import date

from playwright.sync_api import expect

from helpers import LOCK_RIDDLE, TERMINAL_SCREEN
from pegwise import PRESETS, Rules, Terms, read_game, write_code
from pegwise.api.new_games import NewPuzzle
from pegwise.game.rules import TERMINAL, choose_secret
from pegwise.notation.links import Link, write_link
from pegwise.play import setup
from pegwise.play.moves import Amend, Answer, Guess, Hide, Resign

SECRET = (4, 4, 6, 2)
MISSES = [
    (1, 1, 2, 2),
    (1, 3, 3, 3),
    (5, 5, 5, 5),
    (1, 2, 3, 5),
    (3, 3, 1, 1),
    (6, 6, 6, 6),
    (2, 2, 2, 2),
    (5, 1, 1, 3),
]
ONE_COLOUR_AT_A_TIME = [(colour,) * 4 for colour in (1, 2, 3, 4)]
SEATS = (setup.Seat("Wolfeschlegelsteinhausen"), setup.Seat("Bob"))
SCENES = {}
AT_EACH_SIZE = {
    "peeking": lambda you: you.peek(),
    "a_refusal_of_rules": lambda you: you.page.get_by_label("Pegs", exact=True).press("Enter", delay=750),
}


def scene(function):
    SCENES[function.__name__] = function
    return function


def played(player, agreed, *moves, secret=SECRET):
    sitting = player.start(agreed, [Hide(secret)])
    for move in moves:
        sitting = player.play(sitting, Guess(move) if isinstance(move, tuple) else move)
    return sitting.table.id


def a_puzzle_that_needs_a_supposition(player):
    NewPuzzle("puzzle", grade=4, seed="a").start(player)
    return player.recent("puzzle")[0].table.board


@scene
def first_screen(visit, player):
    return visit("/").ready(), [".draft"]


@scene
def the_first_clue(visit, player):
    played(player, setup.solo(Rules()), (4, 2, 4, 3))
    return visit("/").ready(), [".clue-note", ".draft", "#submit"]


@scene
def a_game_under_way(visit, player):
    played(player, setup.solo(Rules()), *MISSES[:3], (4, 6, 2, 4), (4, 4, 2, 6))
    return visit("/").ready(), [".row .keys.marked", ".draft"]


@scene
def a_win(visit, player):
    played(player, setup.solo(Rules()), *MISSES[:2], (4, 4, 2, 4), SECRET)
    you = visit("/")
    you.sees(".takeaway", "Row")
    return you, [".secret .peg", ".row.winning .keys", ".takeaway", "#card .primary"]


@scene
def super_with_blanks_and_fruit(visit, player):
    rules = Rules(5, 8, 12, blanks=True, symbols=tuple("🍎🍌🍇🍓🍋🥝🍒🥥"))
    played(player, setup.solo(rules), (1, 2, 0, 3, 4), (5, 6, 7, 8, 2), secret=(2, 2, 0, 8, 1))
    return visit("/").ready(), [".row .keys.marked", ".draft"]


@scene
def the_assistants_ending(visit, player):
    player.start(setup.assistant(Rules()), [Amend(read_game("1122 1 0\n1333 0 0\n4462 4 0"))])
    return visit("/assist"), [".answer-code .peg", "#card .primary", "#undo"]


@scene
def a_hint_names_an_early_row(visit, player):
    played(player, setup.solo(Rules()), *MISSES[:1], *[(1, 1, 2, 2)] * 7)
    you = visit("/").ready()
    you.press("Hint")
    you.page.wait_for_selector(".row.cited")
    return you, [".row.cited"]


@scene
def notes_beside_the_rows(visit, player):
    played(player, setup.solo(Rules()), *MISSES[:4])
    you = visit("/").ready()
    you.press("Notes")
    for cell in ("red anywhere", "green anywhere", "yellow in slot 1", *["yellow in slot 4"] * 2, "yellow: at least"):
        you.note(cell).click()
    return you, [".row .keys.marked", ".draft", "#notes-grid button", "#submit"]


@scene
def notes_on_eight_pegs(visit, player):
    you, _ = eight_pegs_and_a_long_title(visit, player)
    you.press("Notes")
    return you, [".row .keys.marked", ".draft", "#notes .colour-line button", "#submit"]


@scene
def notes_on_twelve_colours(visit, player):
    you, _ = twelve_colours(visit, player)
    you.press("Notes")
    return you, [".row .keys.marked", ".draft", "#notes .colour-line button", "#submit"]


@scene
def a_step_on_rows_far_apart(visit, player):
    played(player, setup.solo(Rules()), (3, 6, 6, 2), *[(5, 5, 5, 5)] * 7, (3, 6, 3, 2))
    you = visit("/").ready()
    you.asks_for_a_step()
    while "differ only" not in you.page.inner_text("#walk-text"):
        assert you.page.is_enabled("#walk-next")
        you.press("Next")
    return you, [
        ".row.cited:nth-child(1)",
        ".row.cited:nth-child(9)",
        "#notes .slot-line button",
        ".walk-buttons button",
    ]


@scene
def a_worked_solution(visit, player):
    a_puzzle_that_needs_a_supposition(player)
    player.play(player.recent("puzzle")[0], Resign())
    you = visit("/puzzle")
    you.press("Worked solution")
    you.sees("#walk-title", "Step 1")
    while "link" not in you.page.inner_text("#walk-title"):
        assert you.page.is_enabled("#walk-next")
        you.page.keyboard.press("ArrowRight")
    return you, [".row.cited", "#notes-grid button", "#walk-next"]


@scene
def why_no_code_fits(visit, player):
    player.start(setup.assistant(Rules()), [Amend(read_game("1122 1 0\n1333 0 0\n4424 1 2\n4452 3 0"))])
    you = visit("/assist").ready()
    you.press("Why?")
    return you, [".row.cited", "#notes-grid button", "#walk-next"]


@scene
def a_warning_names_the_first_row(visit, player):
    played(player, setup.solo(Rules()), MISSES[2], *[MISSES[1]] * 8)
    you = visit("/").ready()
    you.prefer("Warn before")
    you.page.keyboard.type("5222")
    you.sees("#message", "cannot win")
    return you, [".row.cited", "#submit"]


@scene
def out_of_rows(visit, player):
    played(player, setup.solo(Rules()), *MISSES, *MISSES[:2])
    return visit("/"), [".secret .peg", ".row:last-child .keys", "#card .primary"]


@scene
def eight_pegs_and_a_long_title(visit, player):
    rules = Rules(8, 7, 12, blanks=True, per_slot=True)
    played(player, setup.solo(rules), (1, 2, 3, 4, 5, 6, 7, 0), (1,) * 8, secret=(1, 1, 3, 2, 7, 7, 0, 4))
    return visit("/").ready(), [".draft", ".row .peg"]


@scene
def twelve_colours(visit, player):
    played(player, setup.solo(Rules(5, 12, 30)), (8, 9, 10, 11, 12), secret=(1, 2, 3, 12, 11))
    return visit("/").ready(), [".draft", "#palette button"]


@scene
def ways_to_play(visit, player):
    you = visit("/challenge?seed=a+rather+long+seed+for+a+title&rules=super").ready()
    return you, ["#ways a", "#menu a"]


@scene
def a_refusal_of_rules(visit, player):
    you = visit("/").ready()
    you.press("Rules")
    you.page.get_by_label("Pegs", exact=True).fill("")
    you.press("Start a game with these rules")
    return you, ["#rules .fault", "#rules .primary"]


@scene
def a_hard_puzzle(visit, player):
    NewPuzzle("puzzle", grade=3, seed="a").start(player)
    return visit("/puzzle").ready(), [".row .keys.marked", ".draft"]


@scene
def marking_for_the_computer(visit, player):
    moves = [Guess(MISSES[0]), Answer(1, 0), Guess((1, 3, 4, 4), "Whatever you answer, at most 44 codes remain.")]
    player.start(setup.maker(Rules(), "knuth", in_mind=True), moves)
    return visit("/maker"), [".row.current .peg", "#marker-none"]


@scene
def repairs_for_the_maker(visit, player):
    rows = read_game("1111 1 0\n2222 1 0\n3333 1 0\n4444 1 0\n5555 1 0")
    player.start(setup.maker(Rules(), "knuth", in_mind=True), [Amend(rows)])
    return visit("/maker"), [".repairs li:first-child"]


@scene
def the_makers_ending(visit, player):
    player.start(setup.maker(Rules(), "knuth", in_mind=True), [Amend(read_game("1122 1 0\n4462 4 0"))])
    return visit("/maker"), [".secret .peg", "#card .actions > *"]


@scene
def the_lobby(visit, player):
    return visit("/match"), [".segments"]


@scene
def an_invitation(visit, player):
    you = visit("/match")
    you.page.get_by_label("Two devices").click()
    you.press("Start the match")
    return you, [".qr-code svg"]


@scene
def taking_a_seat(visit, player):
    host, _ = an_invitation(visit, player)
    return visit(host.page.inner_text("#join-link")), ["#join .primary"]


A_CODE = Link("abcd", Rules(), (SEATS[0].name, ""), (SECRET,))


def reply_from(name, *guesses, secret=SECRET):
    return write_link(replace(A_CODE, names=(SEATS[0].name, name), moves=(secret, *guesses), sender=1, reply="mark"))


@scene
def setting_a_code(visit, player):
    return visit("/friend").ready(), [".draft", "a.gauge", "#submit"]


@scene
def a_code_to_send(visit, player):
    you = visit("/friend")
    you.type("4462")
    return you, ["#own-name", "#card .actions > *"]


@scene
def the_text_to_send(visit, player):
    you, _ = a_code_to_send(visit, player)
    you.press("Send the link")
    return you, ["#share-text"]


@scene
def a_friends_code(visit, player):
    return visit(f"/{write_link(A_CODE)}").ready(), ["#heading", ".draft", "#submit"]


@scene
def a_reply_to_send(visit, player):
    you, _ = a_friends_code(visit, player)
    you.type("1122", "1333", "4424", "4462")
    you.sees(".takeaway", "luck")
    return you, [".secret .peg", "#card .primary"]


@scene
def a_replay(visit, player):
    you = visit(f"/{reply_from('Bob', *MISSES[:3], SECRET)}")
    for button in ("Watch", "Next", "Next"):
        you.press(button)
    you.sees("#replay-title", "Row 3: ")
    return you, [".secret .peg", "#replay-next"]


@scene
def the_replies_of_a_class(visit, player):
    you = visit("/links")
    you.page.fill("textarea[name=text]", f"{reply_from(SEATS[0].name, *MISSES, None)} {reply_from('Bob', SECRET)}")
    you.press("Open")
    expect(you.page.locator("#save-csv")).to_be_enabled()
    return you, []


@scene
def a_turn_to_send(visit, player):
    played(player, replace(setup.match(Rules(), SEATS, Terms(rounds=4)), by_link=setup.new_link()))
    return visit("/match"), ["#card .actions > *"]


@scene
def a_result_to_send(visit, player):
    agreed = replace(setup.match(Rules(), SEATS, Terms(rounds=1)), by_link=setup.ByLink("abcd", 1))
    return visit(f"/match?game={played(player, agreed, *MISSES, SECRET)}"), [".secret .peg", "#card .primary"]


@scene
def the_end_of_the_daily_code(visit, player):
    you = visit("/daily")
    secret = write_code(choose_secret(Rules(), date.today().isoformat()), Rules())
    you.type(*[miss for miss in ("1122", "1344") if miss != secret], secret)
    you.sees(".takeaway", "luck")
    return you, [".secret .peg", ".spread span", "#card .primary"]


@scene
def the_archive(visit, player):
    you = visit("/daily").ready()
    you.press("Earlier days")
    return you, ["#month"]


@scene
def peeking(visit, player):
    marked = [move for guess in MISSES[:7] for move in (guess, Answer(*Rules().score(SECRET, guess)))]
    played(player, setup.match(Rules(), SEATS, Terms(rounds=4), by_hand=True), *marked, MISSES[7])
    you = visit("/match")
    you.peek()
    return you, [".secret .peg", ".row.current .peg", "#stop", "[href='match?new']"]


@scene
def marking_exact_clues(visit, player):
    played(player, setup.match(Rules(exact_clues=True), SEATS, Terms(), by_hand=True), MISSES[0])
    return visit("/match"), [".row.current .peg", "#marker-black label", "#marker-submit"]


@scene
def a_spoiled_round(visit, player):
    played(player, setup.match(Rules(), SEATS, Terms(strict=True), by_hand=True), (4, 2, 4, 4), Answer(0, 0))
    return visit("/match"), [".secret .peg", "#card .primary"]


@scene
def the_end_of_a_match(visit, player):
    game = played(player, setup.match(Rules(), SEATS, Terms(rounds=1)), *MISSES, SECRET)
    return visit(f"/match?game={game}"), [".secret .peg", "#card .actions > *"]


@scene
def advice_on_many_rows(visit, player):
    player.start(setup.assistant(Rules()), [Amend(read_game("1122 1 0\n1344 0 1\n" * 3 + "3526 1 2"))])
    return visit("/assist").ready(), [".suggestion:first-child button", ".draft", "#solution"]


def a_terminal(player, log=""):
    board = read_game(TERMINAL_SCREEN + log, TERMINAL)
    player.start(setup.assistant(board.rules), [Amend(board)])


@scene
def a_list_of_words(visit, player):
    a_terminal(player, "BARTERS 2")
    return visit("/assist"), [".word-list.best button", "#reset-tries", ".row .keys.marked"]


@scene
def the_likeness_of_a_word(visit, player):
    a_terminal(player)
    you = visit("/assist")
    you.page.click(".word-list.best button")
    return you, [".word-list.best button", "#marker-black label", "#marker-extra button"]


@scene
def marking_what_is_known(visit, player):
    player.start(setup.assistant(Rules()), [Amend(read_game("1122 1 0\n1333 0 0"))])
    you = visit("/assist").ready()
    you.press("I know…")
    you.note("yellow in slot 3").click()
    return you, ["#notes [role=gridcell]", "#known"]


@scene
def kinds_of_puzzle(visit, player):
    you = visit("/assist").ready()
    you.press("Kind of puzzle")
    return you, ["#kinds button"]


@scene
def ten_pegs(visit, player):
    rows = [(1, 2, 3, 4, 5, 6, 7, 8, 9, 10), (1, 1, 2, 2, 3, 3, 4, 4, 5, 5)]
    played(player, setup.solo(Rules(10, 10, 15)), *rows, secret=(4, 4, 6, 2, 1, 9, 9, 10, 3, 7))
    return visit("/").ready(), [".draft", "#palette button", ".row .keys.marked"]


@scene
def a_clue_for_the_assistant(visit, player):
    player.start(setup.assistant(PRESETS["super"]), [Amend(read_game("11223 1 0\n14456 2 1", PRESETS["super"]))])
    you = visit("/assist").ready()
    you.page.get_by_role("button", name="Edit row 1").click()
    return you, [".suggestion:first-child button", ".row.current .peg", "#cancel"]


@scene
def more_repairs_than_fit(visit, player):
    player.start(setup.assistant(Rules()), [Amend(read_game("1111 1 0\n2222 1 0\n3333 1 0\n4444 1 0\n5555 1 0"))])
    return visit("/assist").ready(), [".diagnosis p", ".diagnosis button", "#undo", "#submit"]


@scene
def a_question_about_a_riddle(visit, player):
    you = visit("/assist").ready()
    you.pastes("530: un bon chiffre, mal placé\n802: un bon chiffre, bien placé\n309: deux bons chiffres, mal placés")
    return you, ["#paste-asks"]


@scene
def the_preview_of_a_riddle(visit, player):
    you = visit("/assist").ready()
    you.pastes(LOCK_RIDDLE)
    you.sees("#paste-summary", "5 rows")
    return you, ["#paste-summary", "#paste-use"]


@scene
def the_answer_to_a_riddle(visit, player):
    you, _ = the_preview_of_a_riddle(visit, player)
    you.press("Use these rows")
    you.page.wait_for_selector("#answer[aria-busy=false] [aria-label='Play 0 4 2']")
    return you, [".suggestion button", ".row.cited", "#walk-next"]


@scene
def a_lesson(visit, player):
    return visit("/learn?lesson=every-row").ready(), [".draft", "#solve"]


@scene
def a_drill_on_four_rows(visit, player):
    you = visit("/drill?name=fits&seed=1")
    return you, [".secret .peg", ".row .keys.marked", "#choices button", "#next"]


@scene
def a_drill_with_a_chart(visit, player):
    you = visit("/drill?name=split&seed=4")
    you.type("6666")
    you.sees("#feedback", "cannot tell")
    return you, [".draft", "#submit", "#next"]


@scene
def a_drill_in_the_notes(visit, player):
    you = visit("/drill?name=colour-count&seed=1&next=openers")
    return you, [".row .keys.marked", "#notes-grid button", "#check"]


@scene
def the_lessons(visit, player):
    you = visit("/learn")
    return you, ["#advice .primary"]


@scene
def the_path(visit, player):
    played(player, setup.solo(Rules()), *ONE_COLOUR_AT_A_TIME, SECRET)
    you = visit("/learn")
    you.sees("#advice", "too few colours")
    return you, ["#advice .primary"]


@scene
def an_own_mistake(visit, player):
    played(player, setup.solo(Rules()), *ONE_COLOUR_AT_A_TIME, SECRET)
    you = visit("/practice?habit=one-colour")
    you.type("1111")
    you.sees("#text", "This position comes back")
    return you, [".draft", "#submit", "#next"]


@scene
def history(visit, player):
    played(player, setup.solo(Rules()), *MISSES[:2], SECRET)
    played(player, setup.match(Rules(), SEATS, Terms(rounds=4)), MISSES[0])
    you = visit("/history")
    you.sees("#records", "cost")
    return you, ["#unfinished a", "#export"]


@scene
def a_review(visit, player):
    you = visit(f"/review?game={played(player, setup.solo(Rules()), *MISSES[:2], SECRET)}")
    you.sees("#summary", "Par")
    return you, ["#takeaway"]
