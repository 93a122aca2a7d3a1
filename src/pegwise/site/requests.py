"""From a request to its route's arguments. On the server, FastAPI does this."""

import io
import re
from collections.abc import Mapping
from functools import cache
from typing import Any, get_origin
from urllib.parse import unquote

from pydantic import ValidationError

from pegwise.game import PegwiseError
from pegwise.play.validation import adapter_for, fault_in_a_request
from pegwise.routes import all_routes
from pegwise.routes.refusals import NoSuchRouteError
from pegwise.routes.route import File, Route
from pegwise.service.context import Context

Query = Mapping[str, list[str]]


def find_route(method: str, path: str) -> tuple[Route, dict[str, str]]:
    """With the values that the path holds."""
    for route in all_routes():
        if route.method == method and (found := _pattern(route.path).fullmatch(unquote(path))):
            return route, found.groupdict()
    raise NoSuchRouteError("Not Found.")


def arguments_for(
    route: Route, context: Context, in_path: Mapping[str, str], query: Query, body: bytes
) -> dict[str, Any]:
    arguments: dict[str, Any] = {}
    for name, parameter in route.parameters.items():
        if name == "context":
            arguments[name] = context
        elif parameter.annotation == File:
            arguments[name] = io.BytesIO(body)
        elif name == "body":
            arguments[name] = _checked(route, name, body)
        elif name in in_path:
            arguments[name] = _checked(route, name, in_path[name])
        elif name in query:
            is_list = get_origin(parameter.annotation) is list
            arguments[name] = _checked(route, name, query[name] if is_list else query[name][-1])
        elif parameter.default is parameter.empty:
            raise PegwiseError(f'"{name}" is missing.')
    return arguments


def _checked(route: Route, name: str, given: bytes | str | list[str]) -> Any:
    reader = adapter_for(route.parameters[name].annotation)
    try:
        return reader.validate_json(given) if isinstance(given, bytes) else reader.validate_python(given)
    except ValidationError as error:
        place = ("body",) if name == "body" else ("path" if f"{{{name}}}" in route.path else "query", name)
        faults = [{**fault, "loc": (*place, *fault["loc"])} for fault in error.errors()]
        raise PegwiseError(fault_in_a_request(faults)) from error


@cache
def _pattern(path: str) -> re.Pattern[str]:
    return re.compile(path.replace("{", "(?P<").replace("}", ">[^/]+)"))
