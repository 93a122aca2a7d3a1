"""Someone at a real pseudo-terminal, who sees what a screen would show."""

import re
import time

import pexpect
import psutil
import pyte

from helpers import PEGWISE, environment

PATIENCE = 60


class Terminal:
    def __init__(self, home, *arguments, lines=24, columns=100, term="xterm-256color", earlier=""):
        """`earlier` is what the screen held before the command."""
        variables = environment(home, TERM=term, COLUMNS=str(columns), LINES=str(lines))
        command = [*PEGWISE[1:], *map(str, arguments)]
        self.process = pexpect.spawn(PEGWISE[0], command, env=variables, dimensions=(lines, columns), encoding="utf-8")
        self._streams = [pyte.Stream(pyte.HistoryScreen(columns, lines, history=1000))]
        self._show(earlier)
        self.written = ""
        """All that was ever sent to the screen."""

    @property
    def screen(self):
        return self._streams[-1].listener

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    @property
    def on_the_ordinary_screen(self):
        return len(self._streams) == 1

    @property
    def record(self):
        """The ordinary screen, with all that can be scrolled back to."""
        screen = self._streams[0].listener
        above = ["".join(line[x].data for x in range(screen.columns)) for line in screen.history.top]
        return "\n".join(line.rstrip() for line in [*above, *screen.display]).rstrip()

    def waits_until(self, ready):
        deadline = time.monotonic() + PATIENCE
        while not ready():
            assert time.monotonic() < deadline, self.text
            try:
                piece = self.process.read_nonblocking(65536, timeout=0.1)
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                assert ready(), self.text
            else:
                self.written += piece
                self._show(piece)

    def _show(self, piece):
        """pyte has one screen, so the alternate one is a second."""
        for part in re.split(r"(\x1b\[\?1049[hl])", piece):
            if part == "\x1b[?1049h":
                self._streams.append(pyte.Stream(pyte.Screen(self.screen.columns, self.screen.lines)))
            elif part == "\x1b[?1049l":
                self._streams.pop()
            else:
                self._streams[-1].feed(part)

    def sees(self, words):
        self.waits_until(lambda: words in self.text)

    def is_asked(self, question):
        """And it waits for the answer. Python leaves a signal that comes just before that until the next line."""
        process = psutil.Process(self.process.pid)
        self.waits_until(lambda: self.text.endswith(question) and process.status() != psutil.STATUS_RUNNING)

    def answers(self, question, line):
        self.is_asked(question)
        before = len(self.written)
        self.process.sendline(line)
        self.waits_until(lambda: "\n" in self.written[before:])

    def status(self):
        self.waits_until(self.process.eof)
        self.process.close()
        return self.process.exitstatus

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)
