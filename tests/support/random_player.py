"""Someone impatient, who plays at random and remembers what they meant."""

import random
from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

import network
from helpers import plain_candidates
from processes import wait_until
from scenes import SECRET

SECONDS = 60
SCREEN = """() => ({
  rows: [...document.querySelectorAll(".row")].filter((row) => row.querySelector(".holes .peg")).map((row) => [
    [...row.querySelectorAll(".holes .peg")].map((peg) => Number(peg.dataset.colour)),
    row.querySelector(".marked") && ["black", "white"].map((key) => row.querySelectorAll(`.keys .${key}`).length),
  ]),
  offered: ["#composer", "#marker", "#card"].find((part) => document.querySelector(part)?.hidden === false) ?? null,
  hiding: document.querySelector("#submit-label").textContent === "Hide the code",
  notice: document.querySelector("#notice").hidden ? "" : document.querySelector("#notice-text").textContent,
})"""


def eventually(check):
    """Its result, once its assertions hold. If they never do, it is run once more, to say which fails."""
    results = []

    def holds():
        with suppress(AssertionError):
            results.append(check())
        return results

    with suppress(AssertionError):
        wait_until(holds, SECONDS)
    return results[0] if results else check()


def as_shown(played):
    rows = [[list(guess), list(clue)] for guess, clue in played.board.rows]
    return [*rows, [list(played.waiting), None]] if played.waiting else rows


class RandomPlayer:
    def __init__(self, first_tab, player, kind, seed):
        self.you, self.tabs, self.player, self.kind = first_tab, [first_tab], player, kind
        self.random = random.Random(f"{seed} {kind}")
        self.guesses, self.clues, self.games = [], [], 1
        # In the assistant, a guess is only in the draft until it has its clue.
        self.unsaved = None

    def step(self):
        offered = eventually(self._check_screen)
        eventually(self._check_database)
        self.you.page.clock.run_for(800)
        if self.random.random() < 0.3:
            self.random.choice([self._reload, self._go_back, self._open_tab, self._switch_tab, self._slow_down])()
        else:
            {"#composer": self._place_pegs, "#marker": self._give_clue, "#card": self._go_on}[offered]()

    def reaches_every_unfinished_game(self):
        eventually(self._check_screen)
        eventually(self._check_database)
        for table in self._tables():
            if table.begun and not table.finished:
                self.you.goes_to("/history")
                self.you.page.click(f"#unfinished [data-game='{table.id}']")
                eventually(self._check_screen)

    def _tables(self):
        return [sitting.table for sitting in self.player.recent(self.kind, 100)]

    def _table(self):
        named = parse_qs(urlsplit(self.you.page.evaluate("location.href")).query).get("game")
        tables = [table for table in self._tables() if not named or table.id in named]
        assert tables
        return tables[0]

    def _check_screen(self):
        table, screen = self._table(), self.you.page.evaluate(SCREEN)
        assert screen["offered"] and not screen["notice"] and not table.computers_turn
        if screen["offered"] == "#card" and not table.match.over:
            assert screen["rows"] in [as_shown(played) for played in table.match.rounds[-2:]]
        else:
            assert screen["rows"] == as_shown(table.round) + ([[self.unsaved, None]] if self.unsaved else [])
            due = {"over": "#card", "mark": "#marker"}.get(table.phase, "#marker" if self.unsaved else "#composer")
            assert screen["offered"] == due
            # The code's composer stays up until the reply comes, and must not be taken for the guess's.
            assert due != "#composer" or screen["hiding"] == (table.phase == "hide")
        return screen["offered"]

    def _check_database(self):
        tables = self._tables()
        rows = [
            row for table in tables for played in table.match.rounds for row in as_shown(played)[table.setup.given :]
        ]
        assert len(tables) == self.games
        assert not any(table.assisted for table in tables)
        if self.kind != "maker":
            assert sorted(guess for guess, _ in rows) == sorted(self.guesses)
        if self.kind in ("maker", "assist", "match"):
            assert sorted(row for row in rows if row[1]) == sorted(self.clues)

    def _place_pegs(self):
        table = self._table()
        guess = [self.random.randint(1, 6) for _ in range(4)]
        if self.random.random() < 0.3 and self.kind != "assist":
            guess = list(table.round.secret or plain_candidates(table.board)[0])
        if self.random.random() < 0.5:
            self.you.page.keyboard.type("".join(map(str, guess)), delay=self.random.choice([0, 40]))
        else:
            for colour in guess:
                self.you.page.click(f"#palette button:has([data-colour='{colour}'])")
        if self.kind == "assist":
            self.unsaved = guess
        elif table.phase == "guess":
            self.guesses.append(guess)
        self._submit("#submit")
        if table.phase == "hide":
            wait_until(lambda: self._table().phase != "hide", SECONDS)

    def _give_clue(self):
        table = self._table()
        guess = self.unsaved or list(table.round.waiting)
        clue = list(table.board.rules.score(table.round.secret or SECRET, tuple(guess)))
        if self.random.random() < 0.5:
            self.you.page.keyboard.type("{}{}".format(*clue))
        else:
            for key, count in zip(("black", "white"), clue, strict=True):
                self.you.page.check(f"#marker-{key} [value='{count}']")
        if self.unsaved:
            self.guesses.append(guess)
        self.clues.append([guess, clue])
        self.unsaved = None
        self._submit("#marker-submit")

    def _go_on(self):
        table = self._table()
        if table.match.over and self.kind in ("daily", "challenge"):
            return self._reload()
        self._tap("#card .primary")
        if table.match.over:
            self.games += 1
            wait_until(lambda: self._table().id != table.id, SECONDS)
        return None

    def _submit(self, button):
        if self.random.random() < 0.5:
            self._tap(button)
        elif self.random.random() < 0.5:
            self.you.page.keyboard.press("Enter")
        else:
            self.you.press_twice(lambda: self.you.page.keyboard.press("Enter"), self._gap(), self._blink)
        eventually(self._check_database)

    def _tap(self, selector):
        if self.random.random() < 0.3:
            self.you.page.click(selector)
        else:
            self.you.double_tap(selector, self._gap(), self._blink)

    def _gap(self):
        return self.random.randint(150, 600)

    def _blink(self):
        self.you.page.wait_for_timeout(self.random.choice([0, 150]))

    def _reload(self):
        self.you.reloads()

    def _go_back(self):
        if self.random.random() < 0.5:
            self.you.goes_to("/learn")
        else:
            self.you.press("History")
        self.you.goes_back()

    def _open_tab(self):
        self.you.has_sent_everything()
        self.you = self.you.opens_tab(self.you.page.url)
        self.tabs.append(self.you)

    def _switch_tab(self):
        self.you = self.random.choice(self.tabs)
        self.you.page.bring_to_front()

    def _slow_down(self):
        network.delay(self.you.page, "api/", self.random.choice([50, 150]))
