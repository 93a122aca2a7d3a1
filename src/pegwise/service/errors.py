"""The service's own refusals. They stand apart, so that telling them from each other does not load the coach."""

from pegwise.game import PegwiseError


class NoSuchLessonError(PegwiseError):
    """No lesson has that name."""


class NoSuchDrillError(PegwiseError):
    """No drill has that name."""


class RowsDoNotFitError(PegwiseError):
    """The rows could not have been played under the new rules."""
