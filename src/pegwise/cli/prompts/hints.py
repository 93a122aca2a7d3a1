"""Hints and worked solutions at a prompt, a step at a time."""

from pegwise.api import hints
from pegwise.api.route import Context
from pegwise.cli.prompts.prompt import LivePrompt, Prompt, chosen
from pegwise.cli.render.coach import show_conclusion, show_explanation, show_notes, show_step
from pegwise.cli.render.screen import Screen, Spotlight
from pegwise.coach.reasoning.explanation import Explanation
from pegwise.coach.reasoning.steps import Step
from pegwise.game import Board
from pegwise.play.view import View


class Hints:
    """For one round. Each step is told in two hints: where to look, and then what follows."""

    def __init__(self, context: Context, screen: Screen) -> None:
        self.context, self.screen = context, screen
        self._shown: list[Step] = []
        self._pointed_at: tuple[Board, Step] | None = None
        """The step whose place was the last hint, and the board then: a new row may offer an easier one."""

    def give_next(self, view: View) -> View:
        if self._pointed_at and self._pointed_at[0] == view.board:
            self._tell(self._pointed_at[1])
            return view
        notes = self._shown[-1].notes if self._shown else None
        stepped = hints.ask_for_a_step(self.context, view.id, view.version, notes)
        hint = stepped.hint
        self.screen.point_at(Spotlight(frozenset(hint.rows)))
        if hint.step:
            self._pointed_at = (view.board, hint.step)
            self.screen.say(self.screen.sentence(hint.look))
            self.screen.say("Type hint for the step.", style="dim")
        else:
            self.screen.say(self.screen.sentence(hint.text))
            self.screen.say("To be told what to play, type: show guess", style="dim")
        return stepped.view

    def _tell(self, step: Step) -> None:
        self._pointed_at = None
        self._shown.append(step)
        self._show(len(self._shown))
        self.screen.say("Type hint to go on, or notes for all that is known so far.", style="dim")

    def _show(self, number: int) -> None:
        self.screen.point_at(Spotlight.on(self._shown[number - 1]))
        show_step(self.screen, number, self._shown[number - 1])

    def repeat(self, number: str) -> None:
        self._show(chosen(number, len(self._shown), "earlier step") + 1)

    def show_notes(self) -> None:
        if not self._shown:
            self.screen.say("The notes are empty. Each step that a hint gives is put in them.")
            return
        show_notes(self.screen, self._shown[-1].notes)
        if self.screen.redraws:
            self.screen.say("To see a step on the board again, type step and its number.", style="dim")
        for number, step in enumerate(self._shown, 1):
            show_step(self.screen, number, step)

    def show_guess(self, view: View) -> View:
        with self.screen.thinking():
            hinted = hints.ask_for_a_hint(self.context, view.id, view.version)
        self.screen.say(self.screen.reason(hinted.hint.text, hinted.hint.figures))
        return hinted.view


ONWARD, BACK, DONE = ("", "next"), ("back", "b"), ("done", "q")


def go_through(explanation: Explanation, screen: Screen, prompt: Prompt) -> str:
    """Where output scrolls, it is all printed at once. Returns a line that was meant for the next prompt, or ""."""
    if not isinstance(prompt, LivePrompt):
        show_explanation(screen, explanation)
        return ""
    steps, number, command = explanation.steps, 1, ""
    with prompt.screen.in_sequence():
        while number <= len(steps):
            step = steps[number - 1]
            screen.point_at(Spotlight.on(step))
            show_step(screen, number, step)
            if command == "notes" and step.facts:
                show_notes(screen, step.notes)
            line = prompt.read_on(f"Step {number} of {len(steps)}. Press Enter to go on, or type back, notes or done: ")
            command = line.lower()
            if command in ONWARD:
                number += 1
            elif command in BACK:
                number = max(1, number - 1)
            elif command != "notes":
                return "" if command in DONE else line
    show_conclusion(screen, explanation)
    return ""
