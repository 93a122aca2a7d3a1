"""Scoring, the terminal, and random matches that are saved and reloaded at each move."""

import json
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from helpers import every_guess, send
from pegwise import RuleError, Rules, Terms
from pegwise.play.moves import Answer, Guess, Hide, Resign
from pegwise.play.player import Player
from pegwise.play.setup import Seat, match
from pegwise.play.view import view_of
from pegwise.store.database import Database

SMALL = Rules(2, 2, 3)
CODES = st.sampled_from(every_guess(SMALL))


class RandomMatch(RuleBasedStateMachine):
    """Any move is tried at any time, beside a tally kept the way that two people would keep it."""

    @initialize(
        length=st.sampled_from([{}, {"rounds": 2}, {"rounds": 3}, {"target": 5}]),
        bonus=st.booleans(),
        marking=st.sampled_from(["program", "hand", "strict"]),
    )
    def agree(self, length, bonus, marking):
        self.folder = tempfile.TemporaryDirectory()
        self.player = Player(Database(Path(self.folder.name)))
        self.terms, self.marking = Terms(**length, bonus=bonus, strict=marking == "strict"), marking
        seats = (Seat("Ann"), Seat("Bob"))
        self.sitting = self.player.start(match(SMALL, seats, self.terms, by_hand=marking != "program"))
        self.scores, self.maker, self.rounds, self.rows, self.secret, self.waiting = [0, 0], 0, 0, 0, None, None

    def teardown(self):
        if hasattr(self, "folder"):
            self.player.database.close()
            self.folder.cleanup()

    @property
    def over(self):
        return self.rounds == self.terms.rounds or max(self.scores) >= (self.terms.target or 999)

    def attempt(self, move, legal):
        if legal and not self.over:
            self.sitting = self.player.play(self.sitting, move)
            return True
        with pytest.raises(RuleError):
            self.player.play(self.sitting, move)
        return False

    def end_round(self, points):
        self.scores[self.maker] += points
        self.maker, self.rounds = 1 - self.maker, self.rounds + 1
        self.rows, self.secret, self.waiting = 0, None, None

    def marked(self):
        self.rows += 1
        if self.waiting == self.secret:
            self.end_round(self.rows)
        elif self.rows == SMALL.rows:
            self.end_round(self.rows + self.terms.bonus)
        self.waiting = None

    @rule(code=CODES)
    def place(self, code):
        if self.secret is None:
            self.attempt(Guess(code), False)
            self.secret = code if self.attempt(Hide(code), True) else None
        else:
            self.attempt(Hide(code), False)
            if self.attempt(Guess(code), self.waiting is None):
                self.waiting = code
                if self.marking == "program":
                    self.marked()

    @rule(careless=st.sampled_from([False, False, True]))
    def mark(self, careless):
        black, white = SMALL.score(self.secret, self.waiting) if self.waiting else (0, 0)
        if self.attempt(Answer(black, white + careless), self.waiting and (self.terms.strict or not careless)):
            if careless:
                self.scores[1 - self.maker] += 3
                self.rows, self.secret, self.waiting = 0, None, None
            else:
                self.marked()

    @rule()
    def give_up(self):
        if self.rows and self.attempt(Resign(), True):
            self.end_round(SMALL.rows + self.terms.bonus)

    @invariant()
    def the_reloaded_match_agrees(self):
        with closing(Database(Path(self.folder.name))) as again:
            reloaded = Player(again).open(self.sitting.table.id)
        assert reloaded == self.sitting
        view = view_of(self.player, reloaded)
        assert (list(view.scores), view.phase == "over") == (self.scores, self.over)
        assert self.over or (view.round.maker, len(view.round.rows)) == (self.maker, self.rows)


RandomMatch.TestCase.settings = settings(max_examples=40, stateful_step_count=40)
TestRandomMatch = pytest.mark.slow(RandomMatch.TestCase)


def result(pegwise, *options, stdin):
    return json.loads(pegwise("match", "--players", "A,B", "--json", *options, stdin="\n".join(stdin)).stdout)


@pytest.mark.parametrize(
    ("options", "moves", "scores", "winner"),
    [
        (["--rounds", 2], ["4462", "1122", "oops", "4462", "1234", "1234"], [2, 1], "A"),
        (["--rounds", 2, "--bonus"], ["4462", "4462", "1234", "give up"], [1, 11], "B"),
        (["--target", 2], ["1111", "1111", "2222", "2222", "3333", "3333"], [2, 1], "A"),
        ([], ["1111", "1111", "2222", "2222", "3333", "1111", "stop"], [1, 1], None),
        (["--rounds", 1, "--by-hand"], ["1234", "1243", "4 0", "2 2", "1234", "4 0"], [2, 0], "A"),
        (["--rounds", 1, "--strict"], ["1234", "1243", "4 0", "5555", "5555", "4 0"], [1, 3], "B"),
    ],
)
def test_piped_matches(pegwise, options, moves, scores, winner):
    assert result(pegwise, *options, stdin=moves) == {
        "players": ["A", "B"],
        "scores": scores,
        "winner": winner,
        "finished": True,
    }


def test_a_match_reports_its_standing_and_resumes(pegwise):
    assert not result(pegwise, "--rounds", 2, stdin=["1234", "1234", "5566", "1111"])["finished"]
    assert result(pegwise, "--rounds", 2, stdin=["5566"])["scores"] == [1, 2]


def test_against_the_computer_with_a_name_that_looks_like_markup(pegwise):
    said = pegwise("match", "--players", "[red]Jo", "--level", "knuth", "--rounds", 3, stdin="1344\ngive up\n1122\n")
    assert "favours [red]Jo" in said.stdout and "Computer wins. [red]Jo 3, Computer 10." in said.stdout


@pytest.mark.parametrize(
    ("players", "cause"),
    [("A", "two players"), ("A,a", "different names"), ("A," + "b" * 25, "24"), ("A,\x1b[2J", "control")],
)
def test_bad_names(pegwise, players, cause):
    assert cause in pegwise("match", "--players", players, status=2).stderr


def test_a_fixed_match_that_is_stopped_has_no_winner_and_no_list_without_hints(pegwise):
    done = pegwise("match", "--players", "A,B", "--rounds", 4, "--json", stdin="1234\nlist\n1234\n5555\nstop\n")
    assert json.loads(done.stdout) == {"players": ["A", "B"], "scores": [1, 0], "winner": None, "finished": True}
    assert "A ended the match. No winner." in done.stderr and "the list would be one" in done.stderr


def test_a_rematch_is_the_latest_match(client):
    view = send(client, client.post("/api/games", json={"kind": "match"}).json(), type="stop", seat=0).json()
    rematch = client.post(f"/api/games/{view['id']}/rematch").json()
    assert client.get("/api/games?kind=match").json()[0]["id"] == rematch["id"]
