"""What the terminal says as a game goes on. Where it scrolls, it says only what is new."""

from dataclasses import replace
from itertools import cycle, islice

from pegwise.api.puzzles import other_grade
from pegwise.cli.render.console import command_line
from pegwise.cli.render.layout import Picture
from pegwise.cli.render.screen import Screen
from pegwise.coach.grades import PuzzleGrade
from pegwise.game import Code
from pegwise.game.words import guesses
from pegwise.notation.codes import write_code
from pegwise.notation.links import full_link
from pegwise.play.endings import Ending
from pegwise.play.setup import Setup
from pegwise.play.view import RoundView, View, still_possible

STOP = "stop"


def how_to_go_on(command: str, *, new: bool) -> str:
    return f"\nSaved. Run {command} to go on, but leave out --new." if new else f"\nSaved. Run {command} to go on."


class Commentary:
    """For the breaker, in a game of one round."""

    def __init__(self, screen: Screen, *, site: str | None = None, new: bool = False) -> None:
        """`site` is the address for a shared result's link. `new` says that the command had --new."""
        self.screen, self.site, self.new = screen, site, new
        self._rows = 0
        self._asked: tuple[int, Code] | None = None
        """The row and the guess whose reason was given while it waited for its clue."""

    def introduce(self, view: View) -> None:
        self.screen.say(_title(view), style="bold")
        self.screen.palette()
        self.screen.say(self.instructions(view), style="dim")
        self.screen.say(f"{self.opening(view)} {_best(view)}".strip(), "\n")

    def opening(self, view: View) -> str:
        return f"{still_possible(view.round)}." if self.screen.counter else ""

    def help(self, view: View) -> None:
        screen, names = self.screen, self.screen.key_names
        if not screen.redraws:
            self.introduce(view)
            return
        screen.say(self.instructions(view))
        if view.allows.hints and view.phase == "guess":
            screen.say("For hints, also: look, certain, notes, and step 1 to see that step again.")
        if view.pieces.blacks:
            screen.say(f"{screen.black} is a {names.black()}: a right colour in the right slot.")
        if not view.pieces.blacks:
            screen.say(f"{screen.white} is a colour in common with the code, wherever it stands.")
        elif not view.pieces.whites:
            screen.say("A right colour in another slot earns nothing.")
        else:
            screen.say(f"{screen.white} is a {names.white()}: a right colour in another slot.")
        screen.say("Their order tells you nothing.")
        screen.palette()

    def picture(self, view: View, played: RoundView) -> Picture:
        live = view.phase != "over" and not played.ending
        reasons = [row.reason for row in played.rows] + [played.waiting_reason if live else ""]
        return Picture(
            title=_title(view),
            rows=played.rows,
            rows_left=played.rows_left,
            heading=_best(view) if live else "",
            counter=still_possible(played) if live else "",
            instructions=self.instructions(view) if live else "",
            covered=not view.allows.editing,
            secret=played.secret,
            waiting=played.waiting,
            reasons={index: reason for index, reason in enumerate(reasons) if reason},
        )

    def instructions(self, view: View) -> str:
        commands = {
            "hint": view.allows.hints,
            "show guess": view.allows.hints,
            "list": view.allows.listing,
            "counter": self.screen.redraws and view.allows.counter,
            "give up": True,
            "quit": True,
        }
        offered = ", ".join(command for command, allowed in commands.items() if allowed)
        return f"Type a guess such as {_example(view)}, or: {offered}."

    def how_to_mark(self, view: View) -> str:
        if not view.setup.rules.scoring.has_whites:
            return "the number of pegs in place, such as 1"
        if not view.pieces.blacks:
            return "the number of colours in common, such as 1, or won"
        names = self.screen.key_names
        return f"the {names.black(2)} and then the {names.white(2)}, such as 1 2"

    def follow(self, view: View) -> None:
        self.show_round(view, view.round)

    def show_round(self, view: View, played: RoundView) -> None:
        self._rows = min(self._rows, len(played.rows))
        for row in played.rows[self._rows :]:
            self._rows += 1
            self.screen.row(self._rows, row)
            if row.reason and self._asked != (self._rows, row.guess):
                self.screen.say("   ", self.screen.sentence(row.reason), style="dim")
        if played.waiting and not played.ending and self._asked != (self._rows + 1, played.waiting):
            self._asked = (self._rows + 1, played.waiting)
            reason = self.screen.sentence(played.waiting_reason)
            self.screen.say(f"Guess {self._rows + 1}: ", self.screen.code(played.waiting), "  ", reason)
        if played.ending:
            self._rows, self._asked = 0, None
            self.conclude(view, played, played.ending)

    def conclude(self, view: View, played: RoundView, ending: Ending) -> None:
        if played.outcome == "broken" or not played.secret:
            self.screen.say(f"\n{ending.sentence}", style="bold")
        else:
            self.screen.say(f"\n{ending.sentence} The code was ", self.screen.code(played.secret))
        if view.share:
            self.screen.say(f"To share: {view.share}")
            if self.site and view.link:
                self.screen.say(full_link(self.site, view.link))
        if ending.note:
            self.screen.say(ending.note)

    def caption(self, view: View, played: RoundView) -> None:
        """What stays under a redrawn board."""
        if played.ending:
            self.conclude(view, played, played.ending)

    def paused(self, view: View, first: Setup) -> None:
        self.screen.say(how_to_go_on(self.command_for(view.setup, first), new=self.new))

    def command_for(self, setup: Setup, first: Setup) -> str:
        """The command began the first game, and the player may have gone on to another."""
        if first.seed and not setup.seed:
            return "the same command without --daily" if first.kind == "daily" else "the same command without --seed"
        return "the same command"


class PuzzleCommentary(Commentary):
    def __init__(self, screen: Screen, wanted: PuzzleGrade | None) -> None:
        super().__init__(screen)
        self._wanted = wanted
        screen.counter = screen.counter_can_be_switched = False

    def opening(self, view: View) -> str:
        task = "Exactly one code fits these rows."
        remark = other_grade(self._wanted, view.setup.grade)
        return f"{remark} {task}" if remark else task

    def picture(self, view: View, played: RoundView) -> Picture:
        return replace(super().picture(view, played), heading="" if played.ending else self.opening(view))

    def command_for(self, setup: Setup, first: Setup) -> str:
        return f"the same command with --seed {setup.seed}"


class MakerCommentary(Commentary):
    def instructions(self, view: View) -> str:
        if not view.allows.editing:
            return f"Type a code such as {_example(view)} and watch. To keep it in your head instead, type: head."
        return f"Think of a code. Answer with {self.how_to_mark(view)}, or: undo, quit."

    def command_for(self, setup: Setup, first: Setup) -> str:
        return "the same command" if setup.marking == first.marking else "the same command with --in-head"


class MatchCommentary(Commentary):
    _round: int | None = None

    def instructions(self, view: View) -> str:
        """Under a redrawn board they are for the turn in hand. Where the output scrolls, they are said once."""
        turns = {"hide": f"Type a code such as {_example(view)}, or: quit.", "guess": super().instructions(view)}
        if view.setup.by_hand:
            turns["mark"] = f"Mark a guess with {self.how_to_mark(view)}, or: peek, quit."
        if self.screen.redraws:
            said = turns.get(view.phase, "")
        else:
            said = " ".join(words for phase, words in turns.items() if phase != "hide")
        return f"{said} To end the match: {STOP}. {view.caution or ''}".strip()

    def follow(self, view: View) -> None:
        if view.previous and view.previous.index == self._round:
            self.show_round(view, view.previous)
        if self._round != view.round.index and view.phase != "over":
            self._round = view.round.index
            self.screen.say(f"{view.round.title}: {_roles(view, view.round)}", style="bold")
        self.show_round(view, view.round)
        self._announce_result(view)

    def picture(self, view: View, played: RoundView) -> Picture:
        title = f"{played.title}: {view.scoreboard.standing}" if view.scoreboard else played.title
        return replace(super().picture(view, played), title=title, heading=_roles(view, played))

    def caption(self, view: View, played: RoundView) -> None:
        super().caption(view, played)
        self._announce_result(view)

    def _announce_result(self, view: View) -> None:
        if view.scoreboard and view.scoreboard.result:
            said = f"{view.scoreboard.stopped or ''} {view.scoreboard.result}. {_standing(view)}"
            self.screen.say(said.lstrip(), style="bold")

    def conclude(self, view: View, played: RoundView, ending: Ending) -> None:
        super().conclude(view, played, ending)
        if played.outcome == "spoiled":
            self.screen.say(played.waiting_reason)
        if view.phase != "over":
            self._say_standing(view)
        self.screen.say()

    def _say_standing(self, view: View) -> None:
        """A redrawn board has it in its title."""
        if not self.screen.redraws:
            self.screen.say(_standing(view))

    def paused(self, view: View, first: Setup) -> None:
        super().paused(view, first)
        self._say_standing(view)

    def command_for(self, setup: Setup, first: Setup) -> str:
        if setup.seats == first.seats:
            return "the same command"
        players = ",".join(seat.name for seat in setup.seats)
        return f"the same command with {command_line(['--players', players])}"


def _title(view: View) -> str:
    if view.setup.by_link:
        return f"{view.setup.seats[0].name} has set you a code: {view.title}"
    if view.setup.seed and not view.setup.is_puzzle:
        return f"Pegwise: {view.title}, {view.setup.kind} {view.setup.seed}"
    return f"Pegwise: {view.title}"


def _best(view: View) -> str:
    return f"Best score: {guesses(view.best)}." if view.best else ""


def _roles(view: View, played: RoundView) -> str:
    maker, breaker = view.setup.seats[played.maker].name, view.setup.seats[1 - played.maker].name
    return f"{maker} makes the code, and {breaker} breaks it."


def _example(view: View) -> str:
    rules = view.setup.rules
    return write_code(list(islice(cycle(rules.palette), rules.pegs)), rules)


def _standing(view: View) -> str:
    return f"{view.scoreboard.standing}." if view.scoreboard else ""
