"""A screen that keeps one board in place, with the latest message under it.

It draws on the terminal's alternate screen, which has no scrollback to spoil and keeps nothing that was shown.
"""

import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace

from rich.cells import cell_len
from rich.console import Group, RenderableType
from rich.control import Control
from rich.segment import SegmentLines
from rich.text import Text

from pegwise.cli.render.console import at_a_terminal, open_console
from pegwise.cli.render.layout import Layout, Picture
from pegwise.cli.render.screen import Screen, Spotlight
from pegwise.game import PegwiseError, Rules
from pegwise.game.words import KeyNames

LEAST_MESSAGE_LINES = 3
SHELL_PROMPT_LINES = 2
MORE = "(Press Enter for more.)"
AGAIN = "(Press Enter for the start.)"
# Ctrl-Z, which Windows does not have.
_SUSPENDING = [signal.SIGTSTP] if hasattr(signal, "SIGTSTP") else []


def open_screen(
    rules: Rules, keys: KeyNames, *, aside: bool = False, counter: bool = True, figures: bool = False
) -> Screen:
    """One that redraws, if the player is at a terminal that can."""
    console = open_console(aside=aside)
    kind = LiveScreen if at_a_terminal(console) and not console.legacy_windows else Screen
    return kind(rules, keys, aside=aside, counter=counter, figures=figures)


class LiveScreen(Screen):
    redraws = True

    def __init__(
        self, rules: Rules, keys: KeyNames, *, aside: bool = False, counter: bool = True, figures: bool = False
    ) -> None:
        super().__init__(rules, keys, aside=aside, counter=counter, figures=figures)
        self._picture: Picture | None = None
        self._caption: Callable[[], None] | None = None
        self._message: list[RenderableType] = []
        self._spotlight = Spotlight()
        self._question, self._paged = "", True
        self._last_footer = AGAIN
        self._first_line = self._next_line = 0
        """Where this page of a long message starts, and where the next does."""

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """However it ends, the board is left on the ordinary screen."""
        usual = {number: signal.signal(number, self._suspend) for number in _SUSPENDING}
        try:
            yield
        finally:
            for number, handler in usual.items():
                signal.signal(number, handler)
            self.put_down()

    def _suspend(self, number: int, _frame: object) -> None:
        """Give the shell its own screen back until the game is brought to the foreground again."""
        was_up = self.console.is_alt_screen
        self._step_aside()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
        signal.signal(number, self._suspend)
        if was_up:
            self.console.set_alt_screen(True)
            self.draw(self._question, paged=self._paged)
            self.console.out(self._question, end="")

    def put_up(self, picture: Picture) -> None:
        if not self.console.is_alt_screen:
            self.console.set_alt_screen(True)
        self._picture, self._caption = picture, None

    def set_caption(self, speak: Callable[[], None]) -> None:
        """What `speak` says stays under this board when a message has gone. It speaks anew at each drawing."""
        self._caption = speak

    @contextmanager
    def in_sequence(self) -> Iterator[None]:
        """For a run of messages. They have the caption's room, and Enter at the end of one leads to the next."""
        caption, self._caption, self._last_footer = self._caption, None, ""
        try:
            yield
        finally:
            self._caption, self._last_footer = caption, AGAIN

    def _caption_said(self) -> list[RenderableType]:
        message, self._message = self._message, []
        if self._caption:
            self._caption()
        said, self._message = self._message, message
        return said

    def show(self, renderable: RenderableType) -> None:
        self._message.append(renderable)

    def refuse(self, error: PegwiseError, place: str = "") -> None:
        self.say(place + error.message(self.key_names), style="yellow")

    def point_at(self, spotlight: Spotlight) -> None:
        self._spotlight = spotlight

    def thinking(self) -> AbstractContextManager[object]:
        self.draw()
        return super().thinking()

    def clear_message(self) -> None:
        self._message, self._first_line, self._spotlight = [], 0, Spotlight()

    @property
    def on_the_last_page(self) -> bool:
        return not self._next_line

    def turn_page(self) -> None:
        self._first_line = self._next_line

    def draw(self, question: str = "", *, paged: bool = True) -> None:
        """Leaves the cursor where the question goes. Where Enter is an answer, the message cannot be paged."""
        if self._picture is None or not self.console.is_alt_screen:
            return
        self._question, self._paged = question, paged
        # The line after the question stays free, or Enter would scroll the board.
        height = max(1, self.console.height - cell_len(question) // self.console.width - 2)
        message = self._lines([*self._message, *self._caption_said()])
        reserved = min(len(message.lines), LEAST_MESSAGE_LINES) if paged else len(message.lines)
        layout = Layout(self, replace(self._picture, spotlight=self._spotlight), max(1, height - reserved))
        page = self._page(message, max(reserved, height - layout.row_lines))
        spare = height - layout.row_lines - len(page.lines)
        frame = Group(*layout.fill(spare, instructions=not self._message), page)
        lines = self.console.render_lines(frame)[-height:]
        with self.console:
            self.console.update_screen(
                SegmentLines(lines, new_lines=True), options=self.console.options.update(height=self.console.height)
            )
            self.console.control(Control.move_to(0, len(lines)))

    def _lines(self, said: list[RenderableType]) -> SegmentLines:
        """Blank lines set things apart where they scroll. Here they would only take room."""
        lines = self.console.render_lines(Group(*said), pad=False)
        return SegmentLines([line for line in lines if any(part.text.strip() for part in line)], new_lines=True)

    def _page(self, message: SegmentLines, room: int) -> SegmentLines:
        if len(message.lines) <= room:
            self._next_line = 0
            return message
        end = self._first_line + room - 1
        self._next_line = end if end < len(message.lines) else 0
        footer = self._lines([Text(MORE if self._next_line else self._last_footer, "dim", no_wrap=True)])
        return SegmentLines(message.lines[self._first_line : end] + footer.lines, new_lines=True)

    def _step_aside(self) -> None:
        if self.console.is_alt_screen:
            self.console.set_alt_screen(False)

    def scrolling(self) -> Screen:
        """The ordinary screen, for output that may be longer than it. The next `put_up` leaves it again."""
        self._step_aside()
        return Screen(self.rules, self.key_names, counter=self.counter, figures=self.figures)

    def put_down(self) -> None:
        """Leave the board on the ordinary screen, with its caption and the last message."""
        scrolling = self.scrolling()
        if self._picture is None:
            return
        picture = replace(self._picture, rows_left=0, instructions="")
        message = self._lines([*self._caption_said(), *self._message])
        height = max(1, self.console.height - SHELL_PROMPT_LINES - len(message.lines))
        layout = Layout(self, picture, height)
        board = layout.fill(height - layout.row_lines, instructions=False)
        # This also ends the line of a question that was left unanswered.
        self.console.line()
        # What had no room goes above the board, where it can be scrolled back to.
        for number, row in enumerate(picture.rows[: layout.rows_left_out], 1):
            scrolling.row(number, row)
        for index, reason in picture.reasons.items():
            if index not in layout.reasons:
                scrolling.say(f"Guess {index + 1}: ", self.sentence(reason), style="dim")
        self.console.print(Group(*board, message))
        self._picture = None
        self.clear_message()
