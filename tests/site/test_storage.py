"""The games in the browser: a closed tab, two tabs, and storage that is full, refused or cleared."""

import json
import random
from pathlib import Path

from chromium import QUIET, find_chromium
from helpers import code, exported, imported
from pegwise import Rules
from pegwise.play.moves import Guess, Hide
from pegwise.play.setup import solo
from site_visitor import ASK, SiteVisitor
from targets import faultless

# Adds rows as fast as it can, each with its own guess, and logs those that are acknowledged.
ADD_ROWS = f"""async ([game, numbers]) => {{
  const ask = {ASK};
  for (const number of numbers) {{
    const guess = [...number.toString(6).padStart(4, "0")].map((digit) => Number(digit) + 1);
    for (;;) {{
      const {{ version, round }} = await ask(`/games/${{game}}`);
      const row = {{ version, guess, black: 0, white: 1 }};
      const added = await ask(`/games/${{game}}/rows/${{round.rows.length + 1}}`, row).catch((error) => error);
      if (!added.status) break;
      if (added.status !== 409) throw added;
    }}
    console.log(`acknowledged ${{number}}`);
  }}
}}"""

IS_FULL = """() => new Promise((answer) => {
  const opening = indexedDB.open("probe");
  opening.onupgradeneeded = () => opening.result.createObjectStore("notes");
  opening.onerror = () => answer(true);
  opening.onsuccess = () => {
    const writing = opening.result.transaction("notes", "readwrite");
    writing.objectStore("notes").put("a note", 1);
    writing.oncomplete = () => answer(false);
    writing.onabort = () => answer(true);
    opening.result.close();
  };
})"""


def numbers_in(view):
    return [int("".join(str(colour - 1) for colour in row["guess"]), 6) for row in view["round"]["rows"]]


def test_a_tab_closed_at_any_moment_loses_no_acknowledged_move(profile, tab):
    chance, acknowledged = random.Random(16), []
    profile.on("console", lambda line: line.text.startswith("ack") and acknowledged.append(int(line.text.split()[1])))
    player = tab("learn").has_kept_everything()
    game = player.asks("/games", {"kind": "assist"})["id"]
    for _ in range(6):
        stored = numbers_in(player.asks(f"/games/{game}"))
        assert stored == list(range(len(stored)))
        assert set(acknowledged) <= set(stored)
        following = list(range(len(stored), len(stored) + 90))
        with player.page.expect_console_message(lambda line: line.text.startswith("ack")):
            player.page.evaluate(f"(work) => void ({ADD_ROWS})(work)", [game, following])
        player.page.wait_for_timeout(chance.uniform(0, 300))
        player.page.close()
        player = tab("learn")
    assert set(acknowledged) <= set(numbers_in(player.asks(f"/games/{game}")))
    assert len(acknowledged) >= 6


def test_two_tabs_that_race_keep_one_history(tab):
    tabs = [tab("learn").has_kept_everything(), tab("learn").has_loaded()]
    game = tabs[0].asks("/games", {"kind": "assist"})["id"]
    shares = [list(range(30)), list(range(100, 130))]
    for each, numbers in zip(tabs, shares, strict=True):
        each.page.evaluate(f"(work) => void (window.adding = ({ADD_ROWS})(work))", [game, numbers])
    for each in tabs:
        each.page.evaluate("window.adding")
    views = [each.asks(f"/games/{game}") for each in (*tabs, tab("learn"))]
    assert views[0] == views[1] == views[2]
    stored = numbers_in(views[0])
    assert [[number for number in stored if number in share] for share in shares] == shares


def test_a_move_in_one_tab_shows_in_the_other(tab):
    one = tab().starts_a_long_game()
    other = tab().has_loaded()
    one.type("1122")
    other.sees_rows(1)
    other.type("3456")
    one.sees_rows(2)


def test_a_long_think_holds_up_no_move(tab):
    player = tab().starts_a_long_game().has_kept_everything()
    sheet = "('/puzzles/sheet', { grade: 4, count: 100, seed: 'slow' }).finally(() => (window.thought = true))"
    player.page.evaluate(f"() => void {ASK}{sheet}")
    player.type("1122")
    player.sees_rows(1)
    assert not player.page.evaluate("window.thought")


def test_full_storage_is_said_and_the_move_can_be_made_later(tab, host):
    player = tab().starts_a_long_game()
    tools, origin = player.page.context.new_cdp_session(player.page), player.page.evaluate("location.origin")
    player.type("1122")
    player.sees_rows(1)
    player.has_kept_everything()
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    # The browser goes by what room there was, for up to half a minute.
    player.waits_for(IS_FULL)
    player.type("3456")
    player.sees("#notice", "Not saved: this browser's storage is full.")
    assert len(player.latest("solo")["round"]["rows"]) == 1
    player.sees_draft("green", "blue", "purple", "pink")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    player.settles()
    player.page.click("#submit")
    player.sees_rows(2)


def test_cleared_storage_is_said(tab):
    player = tab().starts_a_long_game().has_kept_everything()
    cleared = {"origin": player.page.evaluate("location.origin"), "storageTypes": "indexeddb,local_storage"}
    player.page.context.new_cdp_session(player.page).send("Storage.clearDataForOrigin", cleared)
    player.page.keyboard.type("1")
    player.sees("dialog[open]", "Your saved games are gone")
    player.press("Start again")
    player.page.wait_for_selector("#subtitle:text-is('Classic')")
    player.settles()
    player.type("1122")
    player.sees_rows(1)


def test_a_browser_that_refuses_storage_is_named_and_still_plays(playwright, host, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    options = {"executable_path": find_chromium(playwright), "args": QUIET, "base_url": host.url}
    with faultless(playwright.chromium.launch_persistent_context(tmp_path, **options), host) as context:
        player = SiteVisitor(context.new_page())
        player.page.goto("./")
        player.sees("dialog[open]", "Your games will not be saved")
        player.press("Play without saving")
        player.settles()
        player.starts_a_long_game().settles()
        player.type("1122")
        player.sees_rows(1)
        player.asks_for_a_step()
        player.press("History")
        player.sees("#unfinished", "1 row played")
        assert "lost when the tab closes" in player.page.inner_text("#keeping")


def test_it_asks_the_browser_to_keep_the_games_once_there_is_one(profile, tab):
    profile.add_init_script("if (navigator.storage) navigator.storage.persist = async () => (window.asked = true)")
    player = tab().starts_a_long_game()
    assert not player.page.evaluate("window.asked")
    player.type("1122")
    player.sees_rows(1)
    player.press("History")
    player.page.get_by_text("It has promised to keep them").wait_for()


def test_exports_pass_both_ways(tab, player):
    installed = player.play(player.start(solo(Rules()), [Hide(code("4462"))]), Guess(code("4462"))).table.id
    visitor = tab().starts_a_long_game()
    visitor.type("1122")
    visitor.sees_rows(1)
    view = visitor.latest("solo")
    on_the_site = view["id"]
    visitor.asks(f"/games/{on_the_site}/moves", {"version": view["version"], "move": {"type": "resign"}})
    visitor.press("History")
    file = {"name": "history.json", "mimeType": "application/json", "buffer": exported(player).encode()}
    visitor.page.set_input_files("#history-file", file)
    visitor.page.wait_for_selector(f"#finished [data-game='{installed}']")
    with visitor.page.expect_download() as saving:
        visitor.press("Export history")
    imported(player, Path(saving.value.path()).read_text("utf-8"))
    assert [row.guess for row in player.open(on_the_site).table.board.rows] == [code("1122")]
    assert len(player.recent("solo", 5)) == 2
