"""A function with an address, and what every such function is given.

A route's signature says what a request holds. `context` is the player's, and an argument that the path names is in
the path. In a GET the others are in the query. In a POST they are the fields of a JSON body, unless one is called
`body`: that is then the whole body, as JSON or a `File`, and the others are in the query. Keyword-only arguments are
not part of the request.
"""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, field, make_dataclass
from functools import cached_property
from inspect import Parameter
from typing import IO, Any, Literal, TypeVar

from pegwise.coach import Coach
from pegwise.notation.validation import adapter_for
from pegwise.play.player import Player, Sitting
from pegwise.play.view import View, view_of

F = TypeVar("F", bound=Callable[..., Any])
File = IO[bytes]


@dataclass(frozen=True)
class Context:
    """Who is asking, and with what help."""

    player: Player
    coach: Coach
    on_move: Callable[[View], None] | None = None
    """Given the mover's view, once a move is saved."""

    def view(self, sitting: Sitting) -> View:
        return view_of(self.player, sitting, self.coach.keys)

    def moved(self, sitting: Sitting) -> View:
        view = self.view(sitting)
        if self.on_move:
            self.on_move(view)
        return view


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
    slow: bool = False
    """It may take seconds, so the page waits longer for it, and it must hold up nobody's moves."""
    starts_a_game: bool = False

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.path.replace("{", "(?P<").replace("}", ">[^/]+)"))

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        """What a front end must pass to `call`. The fields of a body come together as `body`."""
        parameters = {each.name: each for each in self._own_parameters if each not in self._body_fields}
        if self._body_fields:
            fields = [
                (each.name, each.annotation, field() if each.default is each.empty else field(default=each.default))
                for each in self._body_fields
            ]
            body = make_dataclass(self.function.__name__.title().replace("_", ""), fields, kw_only=True)
            parameters["body"] = Parameter("body", Parameter.KEYWORD_ONLY, annotation=body)
        return parameters

    @property
    def returns(self) -> Any:
        return self.function.__annotations__["return"]

    def call(self, arguments: dict[str, Any]) -> Any:
        fields = vars(arguments.pop("body")) if self._body_fields else {}
        return self.function(**arguments, **fields)

    def as_json(self, answer: object) -> bytes:
        return answer.text.encode() if isinstance(answer, Download) else adapter_for(self.returns).dump_json(answer)

    @cached_property
    def _own_parameters(self) -> list[Parameter]:
        return [each for each in inspect.signature(self.function).parameters.values() if each.kind != each.KEYWORD_ONLY]

    @cached_property
    def _body_fields(self) -> list[Parameter]:
        if self.method == "GET" or "body" in self.function.__annotations__:
            return []
        return [each for each in self._own_parameters if each.name not in ("context", *self.pattern.groupindex)]


def get(path: str, *, slow: bool = False) -> Callable[[F], F]:
    return _routing("GET", path, slow=slow)


def post(path: str, *, status: int = 200, slow: bool = False, starts_a_game: bool = False) -> Callable[[F], F]:
    return _routing("POST", path, status=status, slow=slow, starts_a_game=starts_a_game)


def _routing(method: Literal["GET", "POST"], path: str, **traits: Any) -> Callable[[F], F]:
    def mark(function: F) -> F:
        vars(function)["route"] = Route(method, f"/api{path}", function, **traits)
        return function

    return mark
