"""Reads a review's sentences back, and checks each claim against the codes that really remain."""

import re
from functools import cache

from helpers import every_code, parts_of
from pegwise.game.colours import COLOURS

NUMBERS = {"none": 0} | {word: at for at, word in enumerate(["no", "one", "two", "three", "four", "five", "six"])}
COLOUR = {colour.name: number for number, colour in enumerate(COLOURS)}
NUMBER, NAME = "|".join(NUMBERS), "|".join(COLOUR)
NAMES = rf"((?:{NAME})(?:(?:, | and | or )(?:{NAME}))*)"
SLOTS = r"slots? (\d(?:(?:, | and )\d)*)"


@cache
def fitting(rules, rows):
    if not rows:
        return every_code(rules, rules.repeats)
    return [code for code in fitting(rules, rows[:-1]) if rules.score(code, rows[-1][0]) == rows[-1][1]]


def colours_in(text):
    return {COLOUR[word] for word in re.findall(NAME, text.lower())}


def numbers_in(text):
    return [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*\b", re.sub(r"\{.*?\}|\d\.\d+", "", text))]


def rows_in(text):
    numbers = numbers_in(text)
    return list(range(numbers[0], numbers[1] + 1)) if re.search(r"\d to \d", text) else numbers


def spelled_in(text):
    return [NUMBERS[word] for word in re.findall(rf"\b({NUMBER})\b", text)]


def codes_in(text):
    return [tuple(map(int, code.split(","))) for code in re.findall(r"\{(.*?)\}", text)]


class Check:
    """A method for each kind of remark."""

    def __init__(self, board, row):
        self.board, self.row, self.rules, self.guess = board, row, board.rules, row.guess
        self.codes, self.earlier = fitting(board.rules, board.rows), [each.guess for each in board.rows]
        self.sizes, self.best_sizes = (
            [len(part) for part in parts_of(self.rules, self.codes, guess).values()]
            for guess in (row.guess, row.best_guess)
        )
        self.alive = {colour for code in self.codes for colour in code}
        self.untried = self.alive.difference(*self.earlier)

    def __call__(self, remark):
        assert set(codes_in(remark.text)) <= {self.row.best_guess}
        assert not (self.rules.exact_clues and re.search("white|total", " ".join([remark.text, *remark.steps])))
        getattr(self, remark.kind.replace("-", "_"))(remark.text)

    def having(self, slot, colour):
        return sum(code[slot - 1] == colour for code in self.codes)

    def cited(self, rows):
        return fitting(self.rules, tuple(self.board.rows[number - 1] for number in rows))

    def in_figures(self, clue):
        return [clue.black] if self.rules.exact_clues else list(clue)

    def wasted(self, text):
        figures = numbers_in(text)
        if "again" in text:
            assert self.earlier[figures[0] - 1] == self.guess
        elif "already certain" in text:
            assert all(self.having(slot, self.guess[slot - 1]) == len(self.codes) for slot in figures)
            assert spelled_in(text) == [len(figures)]
        else:
            assert [self.in_figures(clue) for clue in parts_of(self.rules, self.codes, self.guess)] == [figures]

    def forgot(self, text):
        figures = numbers_in(text)
        guess, clue = self.board.rows[figures[0] - 1]
        would, did = self.in_figures(self.rules.score(self.guess, guess)), self.in_figures(clue)
        assert figures[1:] == would + did and would != did
        assert self.row.best_guess in self.codes

    def repeat(self, text):
        assert not self.rules.repeats and len(set(self.guess)) < self.rules.pegs
        assert self.row.best_guess in self.codes

    def ruled_out(self, text):
        if self.rules.exact_clues:
            rows, named = text.split(" had ruled out ")
            pegs = [(int(slot) - 1, COLOUR[name]) for name, slot in re.findall(rf"({NAME}) in slot (\d)", named)]
            assert pegs == [(at, peg) for at, peg in enumerate(self.guess) if not self.having(at + 1, peg)]
            assert not any(code[at] == peg for code in self.cited(rows_in(rows)) for at, peg in pegs)
            return
        assert not any(colours_in(text) & set(code) for code in self.cited(rows_in(text)))
        assert [sum(colour in colours_in(text) for colour in self.guess)] == spelled_in(text)

    def one_colour(self, text):
        assert colours_in(text) == self.untried & set(self.guess)
        if "only about" in text:
            assert set(self.guess) == colours_in(text)
        else:
            assert spelled_in(text)[0] == len(self.untried) and len(self.untried & set(self.row.best_guess)) > 1

    def unmoved(self, text):
        last, clue = self.board.rows[numbers_in(text)[0] - 1]
        changes = [(old, new) for old, new in zip(last, self.guess, strict=True) if old != new]
        assert spelled_in(text) == [self.rules.pegs - len(changes), 0, clue.black]
        assert not any(old == new for old, _ in changes for _, new in changes) and self.guess not in self.codes

    def known(self, text):
        rows, claims = text.split(" had already shown that ")
        codes, unread = self.cited(rows_in(rows)), claims
        for found in re.finditer(rf"{SLOTS} (?:is|are) (not )?{NAMES}", claims):
            held = {code[slot - 1] for code in codes for slot in numbers_in(found[1].replace(",", ""))}
            assert not held & colours_in(found[3]) if found[2] else held <= colours_in(found[3])
            # A reason must be something that the guess got wrong.
            pegs = [self.guess[slot - 1] for slot in numbers_in(found[1].replace(",", ""))]
            assert all((peg in colours_in(found[3])) == bool(found[2]) for peg in pegs), text
            unread = unread.replace(found[0], "")
        for found in re.finditer(rf"\bno {NAMES}", unread):
            assert not any(colours_in(found[1]) & set(code) for code in codes)
            assert colours_in(found[1]) <= set(self.guess), text
            unread = unread.replace(found[0], "")
        for found in re.finditer(rf"(exactly|at least|at most)((?:(?:,| and)? (?:{NUMBER}) (?:{NAME})s?)+)", unread):
            for amount, name in re.findall(rf"({NUMBER}) ({NAME})", found[2]):
                counts = [code.count(COLOUR[name]) for code in codes]
                assert found[1] == "at most" or min(counts) >= NUMBERS[amount]
                assert found[1] == "at least" or max(counts) <= NUMBERS[amount]
                assert not min(counts) <= self.guess.count(COLOUR[name]) <= max(counts), text
            unread = unread.replace(found[0], "")
        assert set(re.findall(r"\w+", unread)) <= {"the", "code", "has", "and"}

    def idea(self, text, guess):
        if found := re.search(rf"tries ({NUMBER}) ", text):
            assert NUMBERS[found[1]] == len(self.untried & set(guess))
        for colour in self.named_after("moves the", text):
            slots = [at for at in range(self.rules.pegs) if guess[at] == colour]
            assert colour in self.alive - self.untried
            assert any(all(earlier[at] != colour for earlier in self.earlier) for at in slots)
        for colour in self.named_after("asks for a second", text):
            assert guess.count(colour) == 2 and {code.count(colour) > 1 for code in self.codes} == {True, False}
        for colour in self.named_after("looks for the places? of the", text):
            assert all(colour in code for code in self.codes)
            assert any(0 < self.having(at, peg) < len(self.codes) for at, peg in enumerate(guess, 1) if peg == colour)
        if found := re.search(f"keeps {SLOTS}", text):
            assert all(guess[int(slot) - 1] == self.earlier[-1][int(slot) - 1] for slot in re.findall(r"\d", found[1]))
        self.idea_by_slots(text, guess)
        assert self.named_after("Its", text) <= set(guess) - self.alive
        if "a different clue" in text:
            assert numbers_in(text) == [len(self.codes)] and max(self.sizes) == 1

    def idea_by_slots(self, text, guess):
        every_slot = range(1, self.rules.pegs + 1)
        asked = [slot for slot in every_slot if 0 < self.having(slot, guess[slot - 1]) < len(self.codes)]
        again = [slot for slot in asked if guess[slot - 1] in {earlier[slot - 1] for earlier in self.earlier}]
        if found := re.search(f"something new in (?:every slot|{SLOTS})", text):
            assert (numbers_in(found[1]) if found[1] else list(every_slot)) == [s for s in asked if s not in again]
        if found := re.search(f"again in {SLOTS}", text):
            assert numbers_in(found[1]) == again
        if "any other first guess" in text:
            splits = (parts_of(self.rules, self.codes, code).values() for code in self.codes)
            assert not self.earlier and len({tuple(sorted(map(len, parts))) for parts in splits}) == 1

    def named_after(self, words, text):
        found = re.search(f"{words} {NAMES}", text)
        return colours_in(found[1]) if found else set()

    def better(self, text):
        best = self.row.best_guess
        if "open question" not in text:
            self.idea(text, best)
            return
        slot, *figures = numbers_in(text)
        pegs = [best[slot - 1], self.guess[slot - 1]]
        assert [COLOUR[name] for name in re.findall(NAME, text)] == pegs
        assert figures == [self.having(slot, pegs[0]), len(self.codes), self.having(slot, pegs[1])]
        assert abs(2 * figures[0] - figures[1]) < abs(2 * figures[2] - figures[1])

    def solved(self, text):
        assert len(self.codes) == (2 if "Two" in text else 1) and (self.guess in self.codes) == ("{" not in text)

    def sound(self, text):
        assert self.guess in self.codes and not self.row.habit
        self.idea(text, self.guess)

    def question(self, text):
        assert self.guess not in self.codes and not self.row.habit
        assert ("best question" in text) == (self.row.verdict == "best")
        self.idea(text, self.guess)

    def in_time(self, text):
        row, left = self.row, len(self.codes)
        if "last row" in text:
            assert self.board.rows_left == 1 and row.best_guess in self.codes
            assert (self.guess in self.codes) == ("as good a try" in text)
        else:
            own, total, *best = numbers_in(text)
            assert spelled_in(text)[0] == self.board.rows_left and total == left
            assert (own / left, (best or [own])[0] / left) == (row.chance, row.best_chance)

    def narrow(self, text):
        sizes, best, left, figures = self.sizes, self.best_sizes, len(self.codes), numbers_in(text)
        claims = {
            "apart": figures == [left] and max(best) == 1,
            "At worst": figures == [max(sizes), left, max(best)],
            "possible clue": figures == [len(sizes), len(best)],
            "on the spot": self.row.best_guess in self.codes and self.guess not in self.codes,
            "quicker": self.row.loss > 0,
        }
        assert claims[re.search("|".join(claims), text)[0]]

    def luck(self, text):
        row, left = self.row, len(self.codes)
        assert text.startswith("Lucky") == (row.luck > 0) and left > 2
        assert "would have left more" not in text or row.after == max(self.sizes)
        if "chance" in text:
            assert numbers_in(text) == [left] and self.guess in self.codes
        else:
            assert numbers_in(text) == [row.after, left]
