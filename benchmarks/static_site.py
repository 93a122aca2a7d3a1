"""The site that needs no server, in Chromium on loopback: its start, its answers, its download and its memory.

Name a built site's folder. Memory is read from /proc, so it needs Linux.
"""

import gzip
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from statistics import median
from threading import Lock

from playwright.sync_api import Page, Playwright, sync_playwright

from coach import played
from measure import ms, percentile, print_table
from pegwise import Rules
from pegwise.play.player import Player
from pegwise.play.records.export import export_history
from pegwise.store.database import Database
from practice import GAMES, store_games

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
from chromium import QUIET, find_chromium
from site_visitor import ASK
from static_host import Handler, StaticHost

VISITS, PLAYED = 5, 20
SLOW_BITS_PER_SECOND, SLOW_ROUND_TRIP = 9e6, 0.06
# Notes when the board can first take pegs, and when each clue is shown. Times are from the start of the visit.
WATCH = """
window.seen = { clues: [] };
addEventListener("keydown", ({ key, timeStamp }) => key === "Enter" && (seen.enter = timeStamp), true);
new MutationObserver(() => {
  if (document.querySelector("#palette button")) seen.board ??= performance.now();
  seen.clues[document.querySelectorAll(".row .keys.marked").length] ??= performance.now();
}).observe(document, { childList: true, subtree: true });
"""
TIMED = f"""async ([path, body]) => {{
  const start = performance.now();
  return [await {ASK}(path, body), (performance.now() - start) / 1000];
}}"""


@cache
def compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class Compressing(Handler):
    """As GitHub Pages does: gzip, and ten minutes in the browser's cache."""

    sent = 0

    def do_GET(self) -> None:  # noqa: N802
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if self.headers.get("If-None-Match") == "same":
            body, status = b"", 304
        else:
            body, status = compressed(file), 200
        self.wait_for_the_network(0)
        self.send_response(status)
        headers = {"Content-Type": self.guess_type(file), "Content-Encoding": "gzip", "Content-Length": len(body)}
        for name, value in (headers | {"Cache-Control": "max-age=600", "ETag": "same"}).items():
            self.send_header(name, str(value))
        self.end_headers()
        for start in range(0, len(body), 1 << 15):
            piece = body[start : start + (1 << 15)]
            self.wait_for_the_network(len(piece))
            self.wfile.write(piece)
        Compressing.sent += len(body)

    def wait_for_the_network(self, size: int) -> None:
        """Loopback has no wait."""


class Throttled(Compressing):
    """The browser's own throttling would miss the workers."""

    line = Lock()

    def wait_for_the_network(self, size: int) -> None:
        if not size:
            time.sleep(SLOW_ROUND_TRIP)
        with self.line:
            time.sleep(8 * size / SLOW_BITS_PER_SECOND)


@contextmanager
def visit(playwright: Playwright, profile: str, url: str) -> Iterator[Page]:
    """In a browser that has just been started."""
    options = {"executable_path": find_chromium(playwright, whole=True), "args": QUIET}
    with closing(playwright.chromium.launch_persistent_context(profile, **options)) as context:
        context.set_default_timeout(300_000)
        context.add_init_script(WATCH)
        page = context.pages[0]
        time.sleep(2)
        page.goto(url, wait_until="commit")
        yield page


def first_clue(page: Page, guess: str = "1122") -> tuple[float, float]:
    """When the board took pegs, and when a guess that was typed at once had its clue."""
    page.wait_for_selector("#palette button")
    rows = page.locator(".row .keys.marked").count()
    play(page, guess, rows + 1)
    return page.evaluate("(rows) => [seen.board / 1000, seen.clues[rows] / 1000]", rows + 1)


def play(page: Page, guess: str, row: int) -> float:
    page.keyboard.type(guess, delay=50)
    page.keyboard.press("Enter")
    page.wait_for_selector(f".row .keys.marked >> nth={row - 1}")
    return page.evaluate("(row) => (seen.clues[row] - seen.enter) / 1000", row)


def settle(page: Page) -> None:
    page.wait_for_selector("[data-offline]", state="attached")
    page.evaluate(TIMED, ["/statistics/reviews", {}])


def moves(page: Page) -> Iterator[float]:
    """From Enter to the clue in the page."""
    for _ in range(4):
        start_a_game(page)
        page.evaluate("seen.clues = []")
        for row, guess in enumerate(["1122", "1344", "3526", "1122", "1344", "3526", "1122", "1344"], 1):
            time.sleep(0.8)
            yield play(page, guess, row)


def coaching(page: Page) -> dict[str, list[float]]:
    """From the page's request to its answer, in games that begin with two guesses of a simulated player."""
    times: dict[str, list[float]] = {"step": [], "hint": [], "review": []}
    for seed in range(PLAYED):
        view, _ = page.evaluate(TIMED, ["/challenges", {"text": f"benchmark {seed}"}])
        game = f"/games/{view['id']}"
        guesses = [row.guess for row in played(Rules(), seed).rows[:2]]
        while view["phase"] == "guess":
            for kind in ("step", "hint"):
                answer, took = page.evaluate(TIMED, [f"{game}/{kind}", {"version": view["version"]}])
                times[kind].append(took)
            move = {"type": "guess", "code": guesses.pop(0) if guesses else answer["hint"]["guess"]}
            view, _ = page.evaluate(TIMED, [f"{game}/moves", {"version": view["version"], "move": move}])
        times["review"].append(page.evaluate(TIMED, [f"{game}/review", None])[1])
    return times


def megabytes(page: Page) -> float:
    """The page's process, which holds its workers too, with its share of what processes have in common."""
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    maps = (Path(f"/proc/{each['id']}/smaps_rollup").read_text() for each in processes if each["type"] == "renderer")
    return max(int(re.findall(r"Pss: +(\d+)", text)[0]) for text in maps) / 1000


def spread(values: list[float]) -> str:
    return f"{ms(median(values))}, {ms(percentile(values))}"


def first_visits(playwright: Playwright, url: str, count: int) -> str:
    times = []
    for _ in range(count):
        with tempfile.TemporaryDirectory() as profile, visit(playwright, profile, url) as page:
            Compressing.sent = 0
            times.append(first_clue(page))
            settle(page)
    return ", ".join(ms(median(each)) for each in zip(*times, strict=True))


def return_visits(playwright: Playwright, profile: str, url: str) -> str:
    times = []
    for _ in range(VISITS):
        with visit(playwright, profile, url) as page:
            times.append(first_clue(page))
            settle(page)
    return ", ".join(ms(median(each)) for each in zip(*times, strict=True))


def start_a_game(page: Page) -> None:
    """A devious one, which so few guesses cannot win."""
    page.wait_for_selector("html.started:not(.standing-in)")
    page.evaluate(TIMED, ["/games", {"kind": "solo", "devious": True}])
    page.click(".brand")
    page.wait_for_selector("#subtitle:has-text('evious')")
    settle(page)


def import_many_games(page: Page) -> None:
    with tempfile.TemporaryDirectory() as home:
        store_games(Path(home))
        with closing(Database(Path(home))) as database:
            history = export_history(Player(database)).text.encode()
    page.click("#menu a[href=history]")
    page.set_input_files("#history-file", {"name": "history.json", "mimeType": "application/json", "buffer": history})
    page.wait_for_selector(f"#imported:has-text('{GAMES:,}')")


def rows(playwright: Playwright, folder: Path) -> Iterator[tuple[str, str]]:
    for file in filter(Path.is_file, folder.rglob("*")):
        compressed(file)
    with StaticHost(folder, Compressing) as host, tempfile.TemporaryDirectory() as profile:
        yield (
            "First visit: board takes pegs, first clue",
            first_visits(playwright, host.url, VISITS),
        )
        yield "Download, compressed, with the offline copy", f"{Compressing.sent / 1e6:.1f} MB"
        with visit(playwright, profile, host.url) as page:
            first_clue(page)
            settle(page)
            yield "A classic move: median, 95th percentile", spread(list(moves(page)))
            names = {"step": "A step of reasoning", "hint": "A hint with a guess", "review": "A review"}
            for kind, times in coaching(page).items():
                yield f"{names[kind]}, the same", spread(times)
            yield "Memory after all that", f"{megabytes(page):.0f} MB"
            start_a_game(page)
        yield "Return visit: board, first clue", return_visits(playwright, profile, host.url)
        with visit(playwright, profile, host.url) as page:
            import_many_games(page)
            start_a_game(page)
        many = f"With {GAMES:,} games"
        yield f"{many}: return visit", return_visits(playwright, profile, host.url)
        with visit(playwright, profile, host.url) as page:
            settle(page)
            yield f"{many}: a move", spread(list(moves(page)))
            yield f"{many}: memory", f"{megabytes(page):.0f} MB"
    with StaticHost(folder, Throttled) as host:
        line = f"{SLOW_BITS_PER_SECOND / 1e6:g} Mbit/s and {ms(SLOW_ROUND_TRIP)}, over HTTP/1.1"
        yield f"First visit at {line}", first_visits(playwright, host.url, 1)


if __name__ == "__main__":
    with sync_playwright() as started:
        print_table(["Work", "Measured"], rows(started, Path(sys.argv[1]).absolute()))
