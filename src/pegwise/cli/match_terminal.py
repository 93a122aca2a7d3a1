"""What a match adds to play in the terminal: names, scores, and keeping the code from the breaker."""

from pegwise.cli.commentary import Commentary
from pegwise.cli.terminal import Terminal
from pegwise.game import NotationError, RuleError, WrongMarkError
from pegwise.game.marking import explain_mark
from pegwise.game.words import counted, guesses
from pegwise.notation.clues import read_clue
from pegwise.notation.codes import read_code
from pegwise.play.moves import Answer, Hide, Move, Stop
from pegwise.play.view import RoundView, View

STOP = "stop"


class MatchCommentary(Commentary):
    _round: int | None = None

    def instructions(self, view: View) -> str:
        marking = " The maker marks with two numbers, or types peek." if view.setup.marking == "hand" else ""
        return f"{super().instructions(view)}{marking} To end the match: {STOP}. {view.caution or ''}".strip()

    def follow(self, view: View) -> None:
        if view.previous and view.previous.index == self._round:
            self.show_round(view, view.previous)
        if self._round != view.round.index and view.phase != "over":
            self._round = view.round.index
            maker, breaker = _roles(view, view.round)
            number = 1 + sum(played.outcome != "spoiled" for played in view.finished)
            self.screen.say(f"Round {number}: {maker} makes the code, and {breaker} breaks it.", style="bold")
        self.show_round(view, view.round)
        if view.phase == "over":
            leader = max((0, 1), key=view.scores.__getitem__)
            result = "A draw." if view.scores[0] == view.scores[1] else f"{view.setup.seats[leader].name} wins."
            self.screen.say(f"{result} {_standing(view)}", style="bold")

    def conclude(self, view: View, played: RoundView) -> None:
        maker, breaker = _roles(view, played)
        points = counted(sum(view.finished[played.index].points), "point")
        ending = {
            "broken": f"{breaker} broke it in {guesses(len(played.rows))}. {maker} scores {points}.",
            "resigned": f"{breaker} gave up. {maker} scores {points}.",
            "spoiled": f"A wrong mark: {breaker} scores {points}, and the round is replayed.",
        }.get(played.outcome, f"{breaker} ran out of rows. {maker} scores {points}.")
        self.screen.say("The code was ", self.screen.code(played.secret or ()))
        if played.outcome == "spoiled":
            self.screen.say(self.screen.worded(played.waiting_reason))
        self.screen.say(ending, "" if view.phase == "over" else f" {_standing(view)}", "\n")

    def paused(self, view: View) -> None:
        super().paused(view)
        self.screen.say(_standing(view))


class MatchTerminal(Terminal):
    _mistaken = False

    def _ask(self, question: str, *, unseen: bool = False) -> str | None:
        table = self.sitting.table
        line = self.prompt.ask(f"{table.setup.seats[table.turn or 0].name}, {question}: ", unseen=unseen)
        return None if line.lower() == STOP else line

    def ask_secret(self) -> Move | None:
        rules = self.board.rules
        if (line := self._ask("your code (it is not shown)", unseen=True)) is None:
            return Stop()
        try:
            return Hide(rules.check_secret(read_code(line, rules)))
        except (NotationError, RuleError) as error:
            if not self.prompt.interactive:
                raise
            # The usual message would quote most of the code.
            repeats = "" if rules.repeats else ", none repeated"
            raise RuleError(f"A code is {rules.pegs} pegs of this board's colours{repeats}. Try again.") from error

    def ask_guess(self) -> Move | None:
        line = self._ask(f"guess {len(self.board.rows) + 1} of {self.board.rules.rows}")
        return Stop() if line is None else self.read_guess(line)

    def ask_clue(self) -> Move | None:
        if (line := self._ask(self.screen.worded("your mark (black white)"))) is None:
            return Stop()
        played = self.sitting.table.round
        if line.lower() == "peek":
            self._peek()
            return None
        answer = Answer(*read_clue(line))
        try:
            self.sitting.table.after(answer)
        except WrongMarkError as error:
            self._mistaken = True
            if len(self.sitting.seats) == 1 or not played.secret or not played.waiting:
                raise
            earned = self.board.rules.score(played.secret, played.waiting)
            raise RuleError(f"That mark is wrong: this guess earns {earned}. Type peek to see why.") from error
        self._mistaken = False
        return answer

    def _peek(self) -> None:
        code, guess = self.sitting.peek(), self.sitting.table.round.waiting or ()
        with self.screen.console.screen(hide_cursor=False):
            self.screen.say("The code:  ", self.screen.code(code))
            self.screen.say("The guess: ", self.screen.code(guess))
            if self._mistaken:
                self.screen.say(self.screen.worded(explain_mark(self.board.rules, code, guess)))
            self.prompt.wait("Press Enter to cover it. ")


def _roles(view: View, played: RoundView) -> tuple[str, str]:
    return view.setup.seats[played.maker].name, view.setup.seats[1 - played.maker].name


def _standing(view: View) -> str:
    return ", ".join(f"{seat.name} {score}" for seat, score in zip(view.setup.seats, view.scores, strict=True)) + "."
