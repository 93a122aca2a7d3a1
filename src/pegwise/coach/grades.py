"""How hard a puzzle is, by the hardest technique that it needs."""

from typing import Literal, NamedTuple

PuzzleGrade = Literal[1, 2, 3, 4]
USUAL_GRADE: PuzzleGrade = 1


class GradeWords(NamedTuple):
    name: str
    needs: str


GRADES: dict[PuzzleGrade, GradeWords] = {
    1: GradeWords("Gentle", "One count at a time will do."),
    2: GradeWords("Moderate", "You will need to put two counts together."),
    3: GradeWords("Tricky", "You will need to suppose something, and see it fail."),
    4: GradeWords("Fiendish", "You will need to suppose several things, or follow one a long way."),
}
