"""Friends who send each other links, each in a browser of their own."""

import csv
import io
from contextlib import ExitStack
from datetime import date

import pytest
from playwright.sync_api import expect

from helpers import Server
from pegwise import Rules, write_code
from pegwise.game.rules import choose_secret
from scenes import MISSES, SECRET, reply_from
from site_visitor import SiteVisitor
from static_host import StaticHost
from targets import faultless
from visitor import PHONE

SHARE_SHEET = "navigator.share = async ({ text }) => { window.shared = text; }"


@pytest.fixture
def host(site_folder):
    with StaticHost(site_folder) as started:
        yield started


@pytest.fixture
def phone(browser, host):
    """A new browser at the site, with a share sheet."""

    def open_at(address):
        context = browser.new_context(base_url=host.url, viewport=PHONE, reduced_motion="reduce")
        opened.enter_context(faultless(context, host))
        context.add_init_script(SHARE_SHEET)
        return SiteVisitor(context.new_page()).goes_to(address)

    with ExitStack() as opened:
        yield open_at


def shared_by(you, button, name=None):
    """The link that the share sheet is given."""
    if name:
        you.page.get_by_label("Your name").fill(name)
    you.page.evaluate("window.shared = ''")
    you.press(button)
    return you.page.wait_for_function("() => window.shared").json_value().splitlines()[-1]


def copied_by(you, button):
    you.press(button)
    expect(you.page.locator("#share")).to_be_visible()
    text = you.page.input_value("#share-text")
    you.page.keyboard.press("Escape")
    return text


def pastes(you, text):
    you.goes_to("/links").page.fill("textarea[name=text]", text)
    you.press("Open")


def test_a_code_and_its_reply_need_no_python_and_the_reply_is_a_replay(phone, host):
    python_may_come = host.holds_python_back()
    ann = phone("./").ready()
    ann.press("Friend")
    ann.sees("#message", "for a friend")
    ann.tap("4462")
    link = shared_by(ann, "Send the link", "<i>Ann{1}")
    assert link.startswith(f"{host.url}#pw")

    bob = phone(f"{link}).")
    bob.sees("#heading", "<i>Ann{1} has set you a code")
    bob.type("1122")
    bob.sees_rows(1)
    bob.goes_to(link).sees_rows(1)
    bob.type("4462")
    reply = shared_by(bob, "Send a reply", "Bob")
    ann.goes_to(link).sees("#notice", "your own link")

    python_may_come.set()
    ann.goes_to(reply).sees("#card", "Bob has replied")
    ann.sees_rows(0)
    ann.press("Watch")
    ann.sees("#card", "Row 1: Good")
    ann.press("Next")
    ann.press("Next")
    ann.sees("#card", "Bob broke it in 2 guesses")
    ann.finds_it_accessible()
    ann.press("Review")
    expect(ann.page.locator(".review-row")).to_have_count(2)
    assert ann.asks("/statistics")["games"] == 0

    bob.has_loaded().press("History")
    bob.sees("#finished", "<i>Ann{1}'s code")
    assert shared_by(bob, bob.page.get_attribute("[title='Send the link again']", "aria-label")) == reply
    bob.goes_to(link).press("Copy or QR")
    expect(bob.page.get_by_role("img", name="The link as a QR code")).to_be_visible()
    assert not any("pw0" in path for path in host.asked)
    phone(link.replace("#", "%23")).sees("#heading", "has set you a code")


def test_a_whole_match_between_the_site_and_a_server(phone, visit):
    ann = phone("./match")
    ann.page.get_by_label("By link").click()
    ann.page.get_by_label("Makes the first code").fill("Ann")
    ann.page.get_by_label("Rounds", exact=True).fill("2")
    ann.press("Start the match")
    ann.type("4462")
    first = shared_by(ann, "Send the link")

    bob = visit()
    pastes(bob, f"Your go! {first[:40]}\n{first[40:]}.")
    bob.sees("#message", "Each row is a point for your friend.")
    bob.type("1122", "4462")
    bob.press("Next round")
    bob.type("1234")
    bob.sees("#card", "Ann's turn")
    bob.page.get_by_label("Your name").fill("Bob")
    second = copied_by(bob, "Send the link").splitlines()[-1]
    bob.press("History")
    bob.sees("#unfinished", "Ann's turn: Ann 2, Bob 0")

    ann.goes_to(second).sees("#card", "Bob broke it in 2 guesses")
    ann.press("Next round")
    ann.type("1234")
    ann.sees("#card", "Ann wins")
    pastes(bob, shared_by(ann, "Send the result"))
    assert "is over" in ann.page.evaluate("shared")
    bob.sees("#card", "Final score: Ann 2, Bob 1")
    pastes(bob, first)
    bob.sees("#card", "Ann wins")
    bob.press("Rematch")
    bob.type("6543")
    ann.goes_to(copied_by(bob, "Send the link").splitlines()[-1]).sees("#message", "Ann, your guess")


def test_a_server_offers_text_to_paste_unless_it_knows_a_site(visit, tmp_path):
    you = visit("/friend")
    you.type("4462")
    assert copied_by(you, "Send the link").splitlines()[-1].startswith("Pegwise/#pw")
    you.sees("#share-note", "paste it under Friend")
    with Server(tmp_path, "--site", "https://example.org/play") as other:
        you = visit("/friend", at=other)
        you.type("4462")
        assert copied_by(you, "Send the link").splitlines()[-1].startswith("https://example.org/play#pw")


def test_a_damaged_link_says_so_and_a_reply_does_not_spoil_its_code(visit, player):
    reply = reply_from("Bob", SECRET)
    you = visit(f"/{reply[:-3]}")
    you.sees("#pasted .fault", "damaged or cut short")
    you.goes_to(f"/{reply}").sees("#card", "Watching gives the code away")
    expect(you.page.locator(".secret .peg")).to_have_count(0)
    assert not player.recent("challenge")
    you.press("Play it first")
    you.sees("#heading", "has set you a code")


def test_a_chat_becomes_a_table_that_opens_replays_and_saves_as_csv(visit):
    you = visit()
    pastes(you, f"Bob: {reply_from('Bob', *MISSES[:2], None)}\nCat: {reply_from('<b>Cat', SECRET)}!")
    you.sees("#replies-rows tr:first-child", "BobGave up2None0.")
    you.finds_it_accessible()
    you.press("<b>Cat")
    you.sees("#card", "<b>Cat has replied")
    you.goes_back()
    with you.page.expect_download() as download:
        you.press("Save as CSV")
    rows = list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8"))))
    assert [(row["name"], row["won"], row["guesses"]) for row in rows] == [("Bob", "no", "2"), ("<b>Cat", "yes", "1")]


def test_a_table_of_replies_gives_no_code_away(visit):
    you = visit()
    pastes(you, f"{reply_from('Bob', SECRET)} {reply_from('Cat', MISSES[0], secret=MISSES[0])}")
    expect(you.page.locator("#replies-rows small")).to_have_text(["code no. 1", "code no. 2"])


@pytest.mark.parametrize("encoded", ["%23", "%2523"])
def test_an_encoded_link_is_not_taken_for_a_seed(visit, encoded):
    you = visit("/challenge")
    you.press("New code")
    you.page.fill("#seeded [name=seed]", f"Pegwise/{reply_from('Bob', SECRET).replace('#', encoded)}")
    you.page.keyboard.press("Enter")
    you.sees("#card", "Bob has replied")


def code_of(day):
    return write_code(choose_secret(Rules(), day.isoformat()), Rules())


def test_the_daily_code_ends_with_its_record_and_has_an_archive(phone, host):
    python_may_come, today = host.holds_python_back(), date.today()
    you = phone("./daily")
    you.type("6611" if code_of(today) != "6611" else "1166", code_of(today))
    you.sees("#card", "to the next code")
    assert shared_by(you, "Share") == f"{host.url}daily?day={today}"
    assert len(you.page.evaluate("shared").splitlines()) == 2

    python_may_come.set()
    you.sees("#card", "1day streak")
    you.sees(".takeaway", "luck")
    shared_by(you, "Share")
    squares = you.page.evaluate("shared").splitlines()[1]
    assert len(squares) == 2 and set(squares) <= set("🟩🟦🟨🟥")
    you.press("Earlier days")
    you.sees("#days .played", "2")
    you.press("The month before")
    you.page.locator("#days a").last.click()
    you.type(code_of(date.fromordinal(today.toordinal() - today.day)))
    expect(you.page.locator(".spread")).to_have_accessible_name("Your daily codes: 1 in 1 guess, 1 in 2 guesses.")
    you.sees("#card", "1day streak")
