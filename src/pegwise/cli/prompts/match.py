"""What a match adds to play in the terminal: asking by name, and keeping the code from the breaker."""

from contextlib import nullcontext, suppress

from pegwise.api import games
from pegwise.api.games import PlayersMove
from pegwise.cli.prompts.game import GamePrompt
from pegwise.cli.render.commentary import STOP
from pegwise.cli.render.live import LiveScreen
from pegwise.game import NotationError, RuleError, WrongMarkError
from pegwise.notation.clues.convention import read_clue
from pegwise.notation.codes import read_code
from pegwise.play.moves import Answer, Hide, Stop
from pegwise.play.view import RoundView
from pegwise.store.logs import StaleError


class MatchPrompt(GamePrompt):
    _wrong_mark = ""
    """Why the last mark was refused. It tells part of the code, so on a shared screen it waits for a peek."""
    _round: tuple[str, int] | None = None
    """The game and the round that are on the redrawn board."""

    def follow(self) -> None:
        ended = self.view.previous
        if self.live and ended and self._round == (self.view.id, ended.index):
            self._pause_after(self.live, ended)
        view = self.view
        self._round = (view.id, view.round.index)
        stopped_between_rounds = view.phase == "over" and not (view.round.rows or view.round.ending)
        if self.live and ended and stopped_between_rounds:
            self.put_up(self.live, ended)
        else:
            super().follow()

    def _pause_after(self, live: LiveScreen, ended: RoundView) -> None:
        """The next round has begun at the table, and would take this one's place before its end was seen."""
        self.put_up(live, ended)
        if self.prompt.wait("Press Enter for the next round. ").lower() == STOP:
            with suppress(StaleError):
                self.play(self._stop())
                return
        live.put_down()
        if ended.ending:
            # In case that Enter was a slip of the finger.
            live.say(f"Last round: {ended.ending.sentence} {ended.ending.note}")

    def play(self, move: PlayersMove) -> None:
        try:
            super().play(move)
        except WrongMarkError as error:
            if len(self.view.seats) == 1:
                raise
            self._wrong_mark = error.message(self.screen.key_names)
            raise RuleError("That mark is wrong. Type peek to see why.") from error
        self._wrong_mark = ""

    def _stop(self) -> Stop:
        """It is typed at the prompt of whoever's turn it is."""
        return Stop(1 if self.view.turn else 0)

    def _ask_by_name(self, question: str, *, unseen: bool = False) -> str | None:
        """None if they stop the match."""
        line = self.ask(f"{self.view.setup.seats[self.view.turn or 0].name}, {question}: ", unseen=unseen)
        return None if line.lower() == STOP else line

    def ask_secret(self) -> PlayersMove | None:
        rules = self.view.setup.rules
        if (line := self._ask_by_name("your code (it is not shown)", unseen=True)) is None:
            return self._stop()
        try:
            return Hide(rules.check_secret(read_code(line, rules)))
        except (NotationError, RuleError) as error:
            if not self.prompt.interactive:
                raise
            # The usual message would quote most of the code.
            repeats = "" if self.view.may_repeat else ", none repeated"
            raise RuleError(f"A code is {rules.pegs} pegs of this board's colours{repeats}. Try again.") from error

    def ask_guess(self) -> PlayersMove | None:
        line = self._ask_by_name(f"guess {self.row_in_hand}")
        return self._stop() if line is None else self.read_guess(line)

    def ask_clue(self) -> PlayersMove | None:
        if (line := self._ask_by_name(f"your mark ({self.clue_order})")) is None:
            return self._stop()
        if line.lower() != "peek":
            return Answer(*read_clue(line, self.view.setup.rules))
        self._peek()
        return None

    def _peek(self) -> None:
        code = games.peek(self.context, self.view.id)
        # A redrawn board covers its own messages.
        with nullcontext() if self.live else self.screen.console.screen(hide_cursor=False):
            self.screen.say("The code:  ", self.screen.code(code))
            self.screen.say("The guess: ", self.screen.code(self.view.round.waiting or ()))
            if self._wrong_mark:
                self.screen.say(self._wrong_mark)
            self.prompt.wait("Press Enter to cover it. ")
