"""A function with an address. Its signature says what a request holds.

`context` is the player's. `body` is the request's JSON, or a `File`. Any other argument is in the path if the path
names it, and otherwise in the query.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import IO, Any, Literal, TypeVar

from pegwise.play.validation import adapter_for

F = TypeVar("F", bound=Callable[..., Any])
File = IO[bytes]


@dataclass(frozen=True)
class Download:
    """An answer that is JSON already, and is meant to be saved."""

    name: str
    text: str


@dataclass(frozen=True)
class Route:
    method: Literal["GET", "POST"]
    path: str
    function: Callable[..., Any]
    status: int = 200
    thinks: bool = False
    """It may ask the solver."""
    starts_a_game: bool = False

    @cached_property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.function).parameters

    @property
    def returns(self) -> Any:
        return self.function.__annotations__["return"]

    def as_json(self, answer: object) -> bytes:
        return answer.text.encode() if isinstance(answer, Download) else adapter_for(self.returns).dump_json(answer)


class Routes:
    """One group of routes, which its decorators collect."""

    def __init__(self, prefix: str = "") -> None:
        self.prefix = prefix
        self.listed: list[Route] = []

    def get(self, path: str, *, thinks: bool = False) -> Callable[[F], F]:
        return self._adding("GET", path, thinks=thinks)

    def post(
        self, path: str, *, status: int = 200, thinks: bool = False, starts_a_game: bool = False
    ) -> Callable[[F], F]:
        return self._adding("POST", path, status=status, thinks=thinks, starts_a_game=starts_a_game)

    def _adding(self, method: Literal["GET", "POST"], path: str, **traits: Any) -> Callable[[F], F]:
        def add(function: F) -> F:
            self.listed.append(Route(method, f"/api{self.prefix}{path}", function, **traits))
            return function

        return add
