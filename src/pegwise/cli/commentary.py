"""What the terminal says as a game goes on."""

from pegwise.cli.screen import Screen
from pegwise.game.words import guesses
from pegwise.notation.codes import write_code
from pegwise.play.view import RoundView, View, still_possible


class Commentary:
    """For a game of one round. It remembers what it has said, and says only what is new."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._rows = 0
        self._asked: object = None

    def introduce(self, view: View) -> None:
        self.screen.say(f"Pegwise: {view.title}", style="bold")
        self.screen.palette()
        self.screen.say(self.instructions(view), style="dim")
        best = f" Best score: {guesses(view.best)}." if view.best else ""
        field = (
            "Exactly one code fits these rows" if view.setup.kind == "puzzle" else still_possible(view.round.remaining)
        )
        self.screen.say(f"{field}.{best}\n")

    def instructions(self, view: View) -> str:
        rules = view.setup.rules
        example = write_code((list(rules.palette) * rules.pegs)[: rules.pegs], rules)
        if view.setup.marking == "memory":
            return self.screen.worded("Think of a code. Answer with black and then white, such as 1 2, or: undo, quit.")
        if view.setup.kind == "maker":
            return f"Type a code such as {example} and watch. To keep it in your head instead, type: head."
        return f"Type a guess such as {example}, or: {'hint, ' if view.setup.hints else ''}list, give up, quit."

    def follow(self, view: View) -> None:
        self.show_round(view, view.round)

    def show_round(self, view: View, played: RoundView) -> None:
        self._rows = min(self._rows, len(played.rows))
        for row in played.rows[self._rows :]:
            self._rows += 1
            self.screen.row(self._rows, row)
            if row.reason and self._asked != (self._rows, row.guess):
                self.screen.say("   ", self.screen.sentence(row.reason), style="dim")
        if played.waiting and self._asked != (self._rows + 1, played.waiting):
            self._asked = (self._rows + 1, played.waiting)
            reason = self.screen.sentence(played.waiting_reason)
            self.screen.say(f"Guess {self._rows + 1}: ", self.screen.code(played.waiting), "  ", reason)
        if played.outcome != "live" and played.remaining:
            self._rows, self._asked = 0, None
            self.conclude(view, played)

    def conclude(self, view: View, played: RoundView) -> None:
        if view.setup.kind == "maker":
            result = "broke your code in" if played.outcome == "broken" else "did not break your code in"
            self.screen.say(f"\nThe computer {result} {guesses(len(played.rows))}.", style="bold")
            return
        if played.outcome == "broken":
            self.screen.say(f"\nYou broke the code in {guesses(len(played.rows) - view.setup.given)}.", style="bold")
        elif played.secret:
            ending = "You gave up" if played.outcome == "resigned" else "Out of rows"
            self.screen.say(f"\n{ending}. The code was ", self.screen.code(played.secret))
        if view.assisted and view.setup.scored:
            self.screen.say("An assisted game sets no best score.")
        if view.share:
            self.screen.say(f"To share: {view.share}")
        if view.best:
            self.screen.say("A new best score!" if view.new_best else f"Best score: {guesses(view.best)}.")

    def paused(self, view: View) -> None:
        seed = f" with --seed {view.setup.seed}" if view.setup.kind == "puzzle" else ""
        self.screen.say(f"\nSaved. Run the same command{seed} to go on.")
