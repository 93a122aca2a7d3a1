"""Hints and worked solutions at a prompt, a step at a time."""

from typing import cast

from pegwise.api import hints
from pegwise.api.route import Context
from pegwise.cli.prompts.prompt import LivePrompt, Prompt, chosen
from pegwise.cli.render.coach import show_conclusion, show_explanation, show_notes, show_step
from pegwise.cli.render.screen import Screen, Spotlight
from pegwise.coach.hints import Reasoning
from pegwise.coach.reasoning.explanation import Explanation
from pegwise.coach.reasoning.notes import Notes
from pegwise.coach.reasoning.steps import Step
from pegwise.game import Board
from pegwise.play.view import View


class Hints:
    """For one round. Each hint is one step, and goes into the notes."""

    def __init__(self, context: Context, screen: Screen) -> None:
        self.context, self.screen = context, screen
        self._shown: list[Step] = []
        self._notes: Notes | None = None
        self._plan: tuple[Board, Reasoning] | None = None
        """The steps for one board: a new row may offer easier ones."""
        self._read = 0

    def give_next(self, view: View) -> View:
        view, reasoning = self._reasoning(view)
        if self._read == len(reasoning.steps):
            return self.show_certain(view)
        self._shown.append(reasoning.steps[self._read].step)
        self._read, self._notes = self._read + 1, self._shown[-1].notes
        self._show(len(self._shown))
        progress = f"That is {self._read} of {len(reasoning.steps)}."
        self.screen.say(f"{progress} Type hint to go on, look for a nudge, or certain for all.", style="dim")
        return view

    def nudge(self, view: View) -> View:
        view, reasoning = self._reasoning(view)
        if self._read == len(reasoning.steps):
            self.screen.say("There is no step left to find. To see all that is certain, type: certain")
        else:
            following = reasoning.steps[self._read]
            self.screen.point_at(Spotlight(frozenset(following.step.rows)))
            self.screen.say(self.screen.sentence(following.look))
            self.screen.say("Type hint for the step.", style="dim")
        return view

    def show_certain(self, view: View) -> View:
        view, reasoning = self._reasoning(view)
        self._read, self._notes = len(reasoning.steps), reasoning.certain
        self.screen.say(self.screen.sentence(reasoning.ending))
        if view.round.rows and not reasoning.certain.code:
            show_notes(self.screen, reasoning.certain)
        self.screen.say("To be told what to play, type: show guess", style="dim")
        return view

    def _reasoning(self, view: View) -> tuple[View, Reasoning]:
        if not self._plan or self._plan[0] != view.board:
            with self.screen.thinking():
                stepped = hints.ask_for_steps(self.context, view.id, view.version, start=self._notes)
            # With no marks of the player's own, none can be wrong.
            view, self._plan, self._read = stepped.view, (view.board, cast(Reasoning, stepped.hint)), 0
        return view, self._plan[1]

    def _show(self, number: int) -> None:
        self.screen.point_at(Spotlight.on(self._shown[number - 1]))
        show_step(self.screen, number, self._shown[number - 1])

    def repeat(self, number: str) -> None:
        self._show(chosen(number, len(self._shown), "earlier step") + 1)

    def show_notes(self) -> None:
        if not self._notes:
            self.screen.say("The notes are empty. Each step that a hint gives is put in them.")
            return
        show_notes(self.screen, self._notes)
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
