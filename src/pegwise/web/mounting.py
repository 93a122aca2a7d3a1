"""Hands the routes to FastAPI, each with the server's limits."""

import inspect
from collections.abc import AsyncIterator, Awaitable, Callable
from tempfile import SpooledTemporaryFile
from typing import Annotated, Any, get_origin

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Depends, Query, Request, Response

from pegwise.notation.files import MOST_IN_MEMORY
from pegwise.routes import routes_of
from pegwise.routes.route import Download, File, Route
from pegwise.web.dependencies import STARTING, THINKING, TheContext
from pegwise.web.refusals import REFUSALS

_FILE_BODY: dict[str, Any] = {"requestBody": {"content": {"application/octet-stream": {}}}}


def router_for(group: str, *, described: bool) -> APIRouter:
    """Only OpenAPI needs the answers `described`, which is slow enough to be felt in a start."""
    router = APIRouter(tags=[group], responses=REFUSALS)
    for route in routes_of(group):
        limits = [limit for limit, held in ((THINKING, route.thinks), (STARTING, route.starts_a_game)) if held]
        takes_a_file = any(parameter.annotation == File for parameter in route.parameters.values())
        router.add_api_route(
            route.path,
            _endpoint(route),
            methods=[route.method],
            name=route.function.__name__,
            description=inspect.getdoc(route.function),
            status_code=route.status,
            response_model=route.returns if described and route.returns is not Download else None,
            dependencies=limits,
            openapi_extra=_FILE_BODY if takes_a_file else None,
        )
    return router


def _endpoint(route: Route) -> Callable[..., Awaitable[Response]]:
    def respond(arguments: dict[str, object]) -> Response:
        answer = route.function(**arguments)
        # Left to itself, FastAPI would check the answer again, in another thread.
        response = Response(route.as_json(answer), route.status, media_type="application/json")
        if isinstance(answer, Download):
            response.headers["Content-Disposition"] = f'attachment; filename="{answer.name}"'
        return response

    async def endpoint(**arguments: object) -> Response:
        # Waiting for the solver must not use up the threads that moves need.
        own_thread = CapacityLimiter(1) if route.thinks else None
        return await to_thread.run_sync(respond, arguments, limiter=own_thread)

    parameters = [each.replace(annotation=_for_fastapi(each)) for each in route.parameters.values()]
    endpoint.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return endpoint


def _for_fastapi(parameter: inspect.Parameter) -> Any:
    wanted = parameter.annotation
    if parameter.name == "context":
        return TheContext
    if wanted == File:
        return Annotated[File, Depends(_uploaded_file)]
    if get_origin(wanted) is list:
        # FastAPI would look for a list in the body.
        return Annotated[wanted, Query()]
    return wanted


async def _uploaded_file(request: Request) -> AsyncIterator[File]:
    with SpooledTemporaryFile(MOST_IN_MEMORY) as file:
        async for piece in request.stream():
            file.write(piece)
        file.seek(0)
        yield file
