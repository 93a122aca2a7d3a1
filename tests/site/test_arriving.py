"""A first visit: the board before Python, links into the site, and what cannot run."""

from threading import Event

import pytest
from playwright.sync_api import expect

from helpers import code
from pegwise import Rules
from pegwise.game.rules import choose_secret


@pytest.fixture
def python_may_come(host):
    """The host holds Python back until this is set."""
    allowed = Event()
    host.fails = lambda path: path.endswith(".wasm") and not allowed.wait()
    yield allowed
    allowed.set()


def test_the_board_takes_pegs_before_python_and_plays_them_after(tab, python_may_come):
    player = tab()
    player.ready().tap("1343")
    player.sees("#message", "Your guess is next")
    player.sees_draft("red", "green", "blue", "green")
    expect(player.page.get_by_role("progressbar", name="Loading Pegwise")).to_be_visible()
    player.page.keyboard.type("56")
    python_may_come.set()
    player.sees_rows(1)
    view = player.latest("solo")
    assert [tuple(row["guess"]) for row in view["round"]["rows"]] == [code("1343")]
    expect(player.page.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.exhaustive
def test_a_guess_for_another_board_stays_in_hand(tab, host):
    first = tab().starts_a_long_game()
    first.type("1122")
    first.sees_rows(1)
    first.has_sent_everything()
    first.page.evaluate("localStorage.removeItem('pegwise.picture.page-solo')")
    # Python is held back by its storage, since the host is no longer asked.
    first.page.evaluate(HOLD_STORAGE)
    second = tab()
    second.type("3456")
    second.sees("#message", "Your guess is next")
    first.page.evaluate("window.holding = false")
    second.has_loaded().sees_rows(1)
    second.sees_draft("green", "blue", "purple", "pink")
    assert len(second.latest("solo")["round"]["rows"]) == 1


HOLD_STORAGE = """() => new Promise((held) => {
  window.holding = true;
  indexedDB.open("pegwise").onsuccess = ({ target }) => {
    const store = target.result.transaction("head", "readwrite").objectStore("head");
    const hold = () => window.holding && (store.get("head").onsuccess = () => held(hold()));
    hold();
  };
})"""


@pytest.mark.exhaustive
def test_a_link_opens_its_challenge_and_python_starts_once(tab, host):
    friend = tab("challenge?seed=from+a+friend&rules=classic")
    friend.page.wait_for_url(f"{host.url}challenge?seed=from+a+friend&rules=classic")
    friend.type("".join(map(str, choose_secret(Rules(), "from a friend"))))
    friend.sees("#card", "You won")
    friend.has_kept_everything()
    workers = friend.page.workers
    for link, selector in (("Review", ".review-row"), ("History", "#finished a"), ("Assistant", "#composer")):
        friend.settles()
        friend.press(link)
        friend.page.wait_for_selector(selector)
    assert friend.page.workers == workers
    assert len(workers) == 2


@pytest.mark.exhaustive
def test_it_can_be_installed(tab):
    page = tab().has_kept_everything().page
    tools = page.context.new_cdp_session(page)
    assert not tools.send("Page.getAppManifest")["errors"]
    errors = {error["errorId"] for error in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert errors <= {"in-incognito"}


@pytest.mark.exhaustive
def test_a_failed_download_is_said_and_can_be_tried_again(tab, host):
    host.fails = lambda path: path.endswith("libraries.zip")
    player = tab()
    player.ready().page.keyboard.type("12")
    player.sees("#notice", "could not be downloaded")
    host.fails = lambda path: False
    player.press("Try again")
    player.page.wait_for_selector(".screen-action")
    player.sees_draft("red", "yellow", "empty")


@pytest.mark.parametrize("lack", ["delete WebAssembly.Tag", "delete window.WebAssembly"])
def test_an_old_browser_is_told_so(profile, tab, lack):
    profile.add_init_script(lack)
    page = tab().page
    expect(page.get_by_role("heading", name="This browser is too old")).to_be_visible()
    expect(page.locator("#page")).to_be_hidden()


@pytest.mark.exhaustive
def test_so_is_one_that_cannot_compile_python(profile, tab, site_folder):
    [file] = site_folder.glob("*/pyodide.asm.wasm")
    profile.route("**/pyodide.asm.wasm", lambda route: route.fulfill(body=bytes(file.stat().st_size)))
    tab().page.get_by_role("heading", name="This browser is too old").wait_for()


@pytest.mark.exhaustive
def test_a_board_too_large_for_the_device_and_two_devices_are_refused(profile, tab):
    profile.add_init_script("Object.defineProperty(navigator, 'deviceMemory', { value: 2 })")
    player = tab("match")
    player.page.get_by_label("Two devices").check()
    player.sees("#terms", "Two devices need a server, and this site has none.")
    player.page.get_by_label("One screen").check()
    player.page.click("#terms summary")
    for name in ("pegs", "colours"):
        player.page.fill(f"#terms [name={name}]", "8")
    player.press("Start the match")
    player.sees("#terms .fault", "This board has 16,777,216 codes, and this device has room for 4,194,304.")
