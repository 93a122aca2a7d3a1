"""Choosing each inference as a person would: the easiest first."""

from collections.abc import Callable, Iterator, Sequence
from typing import get_args

from pegwise.coach.reasoning.findings import Finding, Inference, Reading, needed, news, trimmed
from pegwise.coach.reasoning.notes import ColourFact, Fact, Notes, SlotFact
from pegwise.coach.reasoning.steps import Technique
from pegwise.coach.reasoning.suppositions import find_supposition
from pegwise.coach.reasoning.techniques import Readings

ONE_COUNT, TWO_COUNTS, SUPPOSITIONS = 1, 2, 3
_ORDER = {technique: place for place, technique in enumerate(get_args(Technique))}


def inferences_from(
    readings: Readings, notes: Notes, hardest: int = SUPPOSITIONS, also: Sequence[Reading] = ()
) -> Iterator[Inference]:
    """Until nothing more is found, or something clashes. `also` are tried along with the easiest."""
    easy = [*readings.no_count, *readings.one_count, *also]
    while inference := _best_of([readings.clash], notes) or _best_of(easy, notes) or _harder(readings, notes, hardest):
        yield inference
        if inference.clashes:
            return
        notes = inference.after


def whole_path(readings: Readings) -> list[Inference]:
    """To all that the techniques can show, with no inference that is not needed for it."""
    path = list(inferences_from(readings, Notes.blank(readings.rules)))
    if not path:
        return []
    if path[-1].clashes:
        return _shortest(path, lambda last: last.clashes, readings)
    goal = [fact for fact in news(path[0].before, _one_sided(path[-1].after)) if worth_noting(fact)]
    if not goal:
        return []
    if path[-1].after.code:
        goal = [fact for fact in goal if isinstance(fact, SlotFact)]
    return path_to(readings, path, goal)


def next_inference(readings: Readings, notes: Notes) -> Inference | None:
    """The first inference towards the next thing that is worth noting."""
    path = []
    for inference in inferences_from(readings, notes, also=readings.small_changes):
        path.append(inference)
        if goal := [fact for fact in inference.finding.facts if worth_noting(fact)]:
            return path_to(readings, path, goal)[0]
    return None


def path_to(readings: Readings, path: list[Inference], goal: Sequence[Fact]) -> list[Inference]:
    """Only so much of a path as these facts need."""
    return _shortest(path, lambda last: all(map(last.after.shows, goal)), readings)


def _shortest(path: list[Inference], enough: Callable[[Inference], bool], readings: Readings) -> list[Inference]:
    return trimmed(needed(path, enough, readings.clash), enough, readings.clash, keep=worth_noting)


def _weakness(fact: Fact) -> int:
    """A mere ceiling on a colour says the less, the higher it is."""
    return fact.most if isinstance(fact, ColourFact) and not fact.least else 0


def worth_noting(fact: Fact) -> bool:
    """That a colour has at most two pegs, or three, is only ever a means to something else."""
    return _weakness(fact) <= 1


def _one_sided(notes: Notes) -> Iterator[Fact]:
    for fact in notes.facts():
        if isinstance(fact, SlotFact):
            yield fact
        else:
            yield from (ColourFact(fact.colour, fact.least, len(notes.slots)), ColourFact(fact.colour, 0, fact.most))


def _harder(readings: Readings, notes: Notes, hardest: int) -> Inference | None:
    if notes.code or hardest == ONE_COUNT:
        return None
    inference = _best_of(readings.two_counts, notes)
    return inference if inference or hardest == TWO_COUNTS else find_supposition(readings, notes)


def _best_of(readings: list[Reading], notes: Notes) -> Inference | None:
    found = [(reading, finding) for reading in readings if (finding := reading(notes))]
    return Inference.of(*min(found, key=lambda pair: _difficulty(pair[1])), notes) if found else None


def _difficulty(finding: Finding) -> tuple[int, int, int]:
    """A contradiction comes first, and then what says most. That a colour is out takes no effort to remember."""
    weakness = min(map(_weakness, finding.facts), default=-1)
    remembered = sum(isinstance(ground, SlotFact) or ground.most > 0 for ground in finding.grounds)
    return weakness, _ORDER[finding.technique] + remembered, -len(finding.facts)
