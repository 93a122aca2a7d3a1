"""Checking JSON against a type, and saying in plain words why it does not fit."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from pegwise.game import PegwiseError
from pegwise.game.words import printable, quoted

Faults = Sequence[Mapping[str, Any]]
_WANTED = {
    "int": "must be a whole number",
    "float": "must be a number",
    "finite": "must be a number",
    "bool": "must be true or false",
    "string_type": "must be text",
    "list_type": "must be a list",
    "tuple_type": "must be a list",
    "date_": "must be a date, such as 2027-01-31",
    "datetime": "must be a time, such as 2027-01-31T12:00:00Z",
    "timezone": "must be a time, such as 2027-01-31T12:00:00Z",
    "missing": "is missing",
    "greater_than_equal": "must be at least {ge:g}",
    "less_than_equal": "must be at most {le:,}",
    "too_long": "may hold at most {max_length:,} items",
    "string_too_long": "may have at most {max_length:,} characters",
}
"""By the start of Pydantic's name for the fault."""


@cache
def adapter_for(annotation: Any) -> TypeAdapter[Any]:
    """They are slow to make, so each is made once."""
    return TypeAdapter(annotation)


def fault_in_a_file(faults: Faults) -> str:
    """The first fault. It names the field, and repeats none of its contents."""
    field = _field(faults[0]["loc"])
    otherwise = f"{field} holds something that Pegwise does not know." if field else "Pegwise cannot read it."
    return _in_our_words(faults[0], field) or otherwise


def fault_in_a_request(faults: Faults) -> str:
    """The first fault. One that no form can cause is left in Pydantic's words, which tell a programmer more."""
    fault = faults[0]
    place = ".".join(str(step)[:40] for step in fault["loc"] if step != "body")
    otherwise = f"{place}: {fault['msg']}." if place else f"{fault['msg']}."
    return _in_our_words(fault, _field(fault["loc"][1:])) or printable(otherwise)


def _field(place: Sequence[str | int]) -> str | None:
    return next((quoted(step) for step in reversed(place) if isinstance(step, str)), None)


def _in_our_words(fault: Mapping[str, Any], field: str | None) -> str | None:
    details = fault.get("ctx", {})
    if isinstance(details.get("error"), PegwiseError):
        return str(details["error"])
    wanted = next((words for kind, words in _WANTED.items() if fault["type"].startswith(kind)), None)
    return f"{field} {wanted.format(**details)}." if field and wanted else None
