"""Pegs, rows and prose as terminal text. Shapes and numbers carry everything, so colour is optional."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from pegwise.cli.render.console import at_a_terminal, complain, open_console
from pegwise.coach.reasoning.steps import Count, Step
from pegwise.game import Clue, Code, PegwiseError, Rules
from pegwise.game.colours import COLOURS
from pegwise.game.errors import NotSettledError
from pegwise.game.looks import looks_of
from pegwise.game.words import RED_KEYS, KeyNames, counted
from pegwise.notation.codes import split_marked_up, write_code
from pegwise.play.view import Counted, RowView, still_possible

LIT = "reverse not dim"
"""Not a colour, so that it shows under NO_COLOR too."""


@dataclass(frozen=True)
class Spotlight:
    """Rows and slots count from 1."""

    rows: frozenset[int] = frozenset()
    pegs: frozenset[tuple[int, int]] = frozenset()
    counts: frozenset[Count] = frozenset()

    @classmethod
    def on(cls, step: Step) -> "Spotlight":
        steps = (step, *step.chain)
        pegs = frozenset(peg for each in steps for peg in each.pegs)
        counts = frozenset(count for each in steps for count in each.counts)
        return cls(frozenset(count.row for count in counts) | {row for row, _ in pegs}, pegs, counts)


WIDEST_PROSE = 100


@dataclass(frozen=True)
class Paragraph:
    """Wrapped when it is drawn, as the window may have changed."""

    text: Text
    lead: str = ""
    """Before the first line."""
    hang: str = "  "
    """Before each of the others."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width = min(options.max_width, WIDEST_PROSE) - len(self.hang)
        for index, line in enumerate(self.text.wrap(console, max(1, width))):
            line.rstrip()
            yield Text.assemble(self.hang if index else self.lead, line)


# Darker fills are unreadable on a black terminal.
_BRIGHTER = {
    "navy": "#6f83e8",
    "maroon": "#c0654f",
    "green": "#22a551",
    "blue": "#3f8cff",
    "purple": "#a468ee",
    "brown": "#b07a48",
    "indigo": "#7d62e0",
    "olive": "#96992b",
    "teal": "#17a0a1",
    "dark green": "#2b8049",
}
# Each is some terminal's background, so these two bring their own. Bold would turn black to grey.
_ON_A_GROUND = {"black": "#000000 on #b2b2b2", "white": "bold #ffffff on #585858"}


class Screen:
    redraws = False

    def __init__(
        self, rules: Rules, keys: KeyNames, *, aside: bool = False, counter: bool = True, figures: bool = False
    ) -> None:
        """With `figures`, it shows bits, par and the rest beside the words."""
        self.rules, self.key_names, self.counter, self.figures = rules, keys, counter, figures
        self.counter_can_be_switched = True
        self.console = open_console(aside=aside)
        self.plain = not self.console.encoding.startswith("utf")
        # The square is also green's shape, so it is kept only for output that a program may be reading.
        shapes = "✓○·" if at_a_terminal(self.console) else "■○·"
        self.black, self.white, self.hole = tuple("XO." if self.plain else shapes)

    def show(self, renderable: RenderableType) -> None:
        self.console.print(renderable)

    def say(self, *parts: str | Text, style: str = "") -> None:
        self.show(Text.assemble(*parts, style=style))

    def refuse(self, error: PegwiseError, place: str = "") -> None:
        complain(place + error.message(self.key_names))

    def point_at(self, spotlight: Spotlight) -> None:
        """Pick out what the next message speaks of. Rows that have scrolled by cannot be changed."""

    def thinking(self) -> AbstractContextManager[object]:
        if not self.console.is_terminal:
            return nullcontext()
        return self.console.status("Thinking", spinner="line")

    def peg(self, colour: int) -> Text:
        if self.rules.words:
            return Text(chr(colour), "bold")
        look = looks_of(self.rules)[colour]
        shape = "" if self.plain else COLOURS[look.shape].glyph
        style = _ON_A_GROUND.get(look.tint) or f"bold {_BRIGHTER.get(look.tint, look.edge or look.fill)}"
        # As a span, so that padding does not take the ground.
        return Text.assemble((shape + self.rules.symbol(colour), style))

    def code(self, code: Code) -> Text:
        return Text("" if self.rules.words else " ").join(map(self.peg, code))

    def sentence(self, text: str) -> Text:
        """The coach's words, with the codes in them drawn as pegs."""
        return Text.assemble(*(part if isinstance(part, str) else self.code(part) for part in split_marked_up(text)))

    def reason(self, words: str, figures: str) -> Text:
        return self.sentence(f"{words} {figures}".strip() if self.figures else words)

    def keys(self, clue: Clue) -> Text:
        return Text.assemble(
            (self.black * clue.black, "red" if self.key_names == RED_KEYS else ""),
            self.white * clue.white,
            (self.hole * (self.rules.pegs - sum(clue)), "dim"),
        )

    def palette(self) -> None:
        for line in self.palette_lines():
            self.say(line)

    def palette_lines(self) -> list[Text]:
        if self.rules.words:
            return []
        names = (
            Text.assemble(self.peg(c), "" if self.rules.symbols else f" {COLOURS[c].name}") for c in self.rules.palette
        )
        lines = [Text()]
        for name in names:
            if len(lines[-1]) + len(name) > self.console.width:
                lines.append(Text())
            lines[-1].append_text(name).append("  ")
        return lines

    def codes(self, some: Sequence[Code], among: Counted) -> None:
        shown = " ".join(write_code(code, self.rules) for code in some)
        if among.remaining is None:
            self.say(f"Among them: {shown}" if some else str(NotSettledError()))
        else:
            self.say(f"{shown} and {counted(more, 'other')}" if (more := among.remaining - len(some)) else shown)

    def marked_guess(self, number: int, guess: Code, clue: Clue) -> Text:
        words = f"{self.rules.clue_words(clue, self.key_names)}."
        return Text.assemble((f"{number:>2} ", "dim"), self.code(guess), "  ", self.keys(clue), "  ", words)

    def row(self, number: int, row: RowView) -> None:
        marked = self.marked_guess(number, row.guess, Clue(row.black, row.white))
        bits = f" ({row.bits:.1f} bits)" if self.figures and row.bits is not None else ""
        counter = Text(still_possible(row, self.rules.noun) + bits, "dim")
        line = Text("  ").join([marked, counter])
        if not self.counter:
            self.say(marked)
        elif len(line) <= self.console.width:
            self.say(line)
        else:
            self.say(marked)
            self.say("   ", counter)
