"""The assistant at a prompt: each line adds a row or is a command."""

import re
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pegwise.api import assistant, games, hints, new_games
from pegwise.api.route import Context
from pegwise.cli.prompts.hints import go_through
from pegwise.cli.prompts.prompt import LivePrompt, Prompt, chosen
from pegwise.cli.prompts.questions import answer_to
from pegwise.cli.render.assistant import LISTED_REPAIRS, show_assistance, show_certain, show_repairs
from pegwise.cli.render.commentary import how_to_go_on
from pegwise.cli.render.console import complain
from pegwise.cli.render.layout import Picture
from pegwise.cli.render.live import LiveScreen
from pegwise.cli.render.screen import Screen
from pegwise.coach.assistant import Assistance, Repair, is_riddle
from pegwise.game import Board, Code, NotationError, PegwiseError, Row, RuleError, Rules
from pegwise.game.rules import TERMINAL
from pegwise.game.scoring import EXACT
from pegwise.game.word_lists import in_capitals
from pegwise.notation.clues.convention import ClueOrder
from pegwise.notation.transcript.lines import without_comment
from pegwise.notation.transcript.reader import Question, read_transcript
from pegwise.notation.transcript.typed import TypedRows
from pegwise.notation.transcript.word_games import has_a_list
from pegwise.play import setup
from pegwise.play.moves import Amend
from pegwise.play.view import View
from pegwise.store.logs import StaleError

HELP = (
    "Type a guess and its clue, such as 1122 1 0, or only the clue if you played our guess.\n"
    "Also: edit N GUESS CLUE, remove N, undo, redo, fix N, why, list, grid, new, quit."
)


WORDS_HELP = (
    "Type a word and its clue, such as PLANT 2, or only the clue if you tried our word.\n"
    "Also: dud WORD, reset (the tries), edit N WORD CLUE, remove N, undo, redo, fix N, why, list, new, quit."
)


def open_a_terminal(context: Context, rules: Rules, prompt: Prompt, *, new: bool) -> View:
    """Go on with the last list of words, if it is scored alike and unfinished. Otherwise ask for a screen."""
    for last in [] if new else context.player.recent("assist"):
        played = last.table.board.rules
        if played.words and played.scoring is rules.scoring and not last.table.finished:
            return context.view(last)
    complain("Paste the words, or the whole screen, and then an empty line.")
    text = _pasted_screen(prompt)
    try:
        transcript = read_transcript(text, rules)
    except (NotationError, RuleError) as error:
        if not (prompt.interactive and text.strip()):
            raise
        complain(str(error))
        return open_a_terminal(context, rules, prompt, new=True)
    board = transcript.board
    if transcript.remark:
        complain(transcript.remark)
    view = new_games.replace_game(context, setup.assistant(board.rules))
    return games.make_move(context, view.id, view.version, Amend(board)) if board.rows else view


def _pasted_screen(prompt: Prompt) -> str:
    """A screen has empty lines above its words too."""
    lines = [""]
    with suppress(EOFError):
        while lines[-1].strip() or not has_a_list("\n".join(lines)):
            lines.append(prompt.ask_verbatim(""))
    return "\n".join(lines[1:])


class AssistantPrompt:
    def __init__(
        self, context: Context, view: View, screen: Screen, prompt: Prompt, order: ClueOrder | None, *, new: bool
    ) -> None:
        self.context, self.view, self.screen = context, view, screen
        self._parting = how_to_go_on("the same command", new=new)
        self.live = screen if isinstance(screen, LiveScreen) else None
        self.prompt = LivePrompt(self.live) if self.live else prompt
        self.typed = TypedRows(order)
        self.answer = Assistance(0)
        self._doubted: Row | None = None
        self._waiting: deque[str] = deque()
        """Lines that were pasted while a question was open."""

    def run(self) -> Assistance:
        if self.live:
            with self.live.in_use():
                self._converse()
        else:
            self.screen.say(self._title, style="bold")
            self.screen.palette()
            self.screen.say(self._help, style="dim")
            self._converse()
        return self.answer

    @property
    def _title(self) -> str:
        return f"Pegwise assistant: {self.view.title}"

    @property
    def _help(self) -> str:
        return WORDS_HELP if self.view.setup.rules.words else HELP

    @property
    def _repairs(self) -> Sequence[Repair]:
        return self.answer.diagnosis.repairs if self.answer.diagnosis else ()

    def _converse(self) -> None:
        self._show(self.view)
        try:
            while True:
                self._take_line()
        except (EOFError, KeyboardInterrupt) as stop:
            self.screen.say("\nSaved." if self.view.phase == "over" else self._parting)
            if isinstance(stop, KeyboardInterrupt):
                raise

    def _take_line(self) -> None:
        try:
            question = f"Row {len(self.view.round.rows) + 1}: "
            self._obey(self._waiting.popleft() if self._waiting else self.prompt.ask_verbatim(question))
        except (NotationError, RuleError) as error:
            self.screen.refuse(error, "" if self.prompt.interactive else f"Line {self.prompt.lines}: ")
        except StaleError as error:
            self.screen.refuse(error)
            self._show(games.see_game(self.context, self.view.id))

    def _obey(self, line: str) -> None:
        view = self.view
        match without_comment(line.lower()).split() if view.setup.rules.words else []:
            case ["dud", word] if word.isalpha():
                self._show(assistant.remove_dud(self.context, view.id, view.version, in_capitals(word)))
            case ["new"] if view.setup.rules.scoring is EXACT and self.prompt.interactive:
                self._next_terminal()
            case ["reset"]:
                self._show(assistant.reset_tries(self.context, view.id, view.version))
            case _:
                self._obey_on_any_board(line)

    def _obey_on_any_board(self, line: str) -> None:
        match without_comment(line.lower()).split(maxsplit=2):
            case ["help" | "?"]:
                self.screen.say(self._help)
            case ["list"]:
                self._list()
            case ["grid"] if not self.view.setup.rules.words:
                show_certain(self.screen, self._with_codes_left())
            case ["why" | "why?"]:
                self._explain()
            case ["new"]:
                self.typed = TypedRows(self.typed.order)
                rules = replace(self.view.setup.rules, known=())
                self._show(new_games.replace_game(self.context, setup.assistant(rules)))
            case ["undo" | "redo" as command]:
                self._retrace(undoing=command == "undo")
            case ["fix", number]:
                self._amend(self._repairs[chosen(number, len(self._repairs), "repair")].board)
            case ["remove", number]:
                row = chosen(number, len(self.view.round.rows), "row") + 1
                self._show(assistant.remove_row(self.context, self.view.id, self.view.version, row))
            case ["edit", number, text]:
                index = chosen(number, len(self.view.round.rows), "row")
                self._enter(index, text, self.view.round.rows[index].guess)
            case _:
                suggested = self.answer.suggestions[0].guess if self.answer.suggestions else None
                self._enter(len(self.view.round.rows), line, suggested)

    def _next_terminal(self) -> None:
        """Each has its own words, which are pasted on the ordinary screen."""
        if self.live:
            self.live.put_down()
        try:
            self.view = open_a_terminal(self.context, TERMINAL, Prompt(), new=True)
        finally:
            self._show(self.view)

    def _list(self) -> None:
        if self._repairs:
            show_repairs(self.screen, self._repairs)
        else:
            answer = self._with_codes_left()
            self.screen.codes(answer.candidates, among=answer)

    def _with_codes_left(self) -> Assistance:
        if self.answer.remaining == 0:
            raise RuleError("No code fits these rows. Change one first.")
        return self.answer

    def _explain(self) -> None:
        explanation = hints.explain_game(self.context, self.view.id)
        if next_line := go_through(explanation, self.screen, self.prompt):
            self._obey(next_line)

    def _enter(self, index: int, text: str, usual_guess: Code | None) -> None:
        for at, row in enumerate(self._read(text, usual_guess), index):
            self._doubt(row)
            view, added = self.view, at == len(self.view.round.rows)
            entered = assistant.set_row(self.context, view.id, view.version, at + 1, row.guess, *row.clue)
            self._show(entered, first_row=at if added else 0)

    def _read(self, text: str, usual_guess: Code | None) -> list[Row]:
        """A wording or an order that is in doubt is asked about. A slip is only refused, to be typed again."""
        while isinstance(question := self.typed.read(text, self.view.setup.rules, usual_guess), Question):
            refusal = question.refusal
            if question.orders and not self.prompt.interactive:
                raise PegwiseError(f"Line {self.prompt.lines}: {refusal}")
            is_a_wording = question.kind == "clue" and re.search(r"[^\W\d_]{2}|[^\0-\x7f]", question.words)
            if not (self.prompt.interactive and (question.orders or is_a_wording)):
                raise refusal
            choice = answer_to(question, self.screen, self._ask_a_number)
            if choice.order:
                self.typed.answered_order = choice.order
            else:
                self.typed.answers[question.key] = choice.clue
        return question

    def _ask_a_number(self, question: str) -> str:
        typed = self.prompt.ask_verbatim(question)
        if len(typed) > 2:
            self._waiting.append(typed)
        return typed

    def _doubt(self, row: Row) -> None:
        """Typed twice, an impossible clue stands: the other game may count differently, which the repairs will find."""
        reason = self.view.setup.rules.why_impossible(row.clue, self.screen.key_names)
        if reason and self.prompt.interactive and row != self._doubted:
            self._doubted = row
            raise RuleError(f"{reason} If the other game really said so, type it again.")

    def _amend(self, board: Board) -> None:
        self._show(games.make_move(self.context, self.view.id, self.view.version, Amend(board)))

    def _retrace(self, *, undoing: bool) -> None:
        view = self.view
        self._show((assistant.undo if undoing else assistant.redo)(self.context, view.id, view.version))
        self.screen.say(f"Undid {view.undo}." if undoing else f"Redid {view.redo}.", style="dim")

    def _show(self, view: View, first_row: int = 0) -> None:
        self.view, self.screen.rules = view, view.setup.rules
        if self.live:
            self.live.put_up(Picture(self._title, view.round.rows, view.round.rows_left, instructions=self._help))
        else:
            for number, row in enumerate(view.round.rows[first_row:], first_row + 1):
                self.screen.row(number, row)
        with self.screen.thinking():
            self.answer = assistant.get_assistance(self.context, view.id)
        if self.live:
            self.live.set_caption(self._advise)
        else:
            self._advise()

    def _advise(self) -> None:
        show_assistance(self.screen, self.answer, grid=False)
        if self._repairs:
            others = " To see them all: list." if len(self._repairs) > LISTED_REPAIRS else ""
            self.screen.say(
                f"To apply the first repair, type: fix 1.{others} To see how the rows clash: why.", style="dim"
            )
        elif is_riddle(self.view.board):
            self.screen.say("To see the reasoning, type: why.", style="dim")
