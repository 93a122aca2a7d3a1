"""Hands the routes to FastAPI, each with the server's limits, and answers whatever goes wrong with a refusal."""

import inspect
from collections.abc import AsyncIterator, Awaitable, Callable
from tempfile import SpooledTemporaryFile
from typing import Annotated, Any, get_origin

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from pegwise.api import all_routes
from pegwise.api.refusals import Refusal, refusal_for, status_of
from pegwise.api.route import Download, File, Route
from pegwise.game import PegwiseError
from pegwise.notation.files import MOST_IN_MEMORY
from pegwise.notation.validation import fault_in_a_request
from pegwise.server.limits import BusyError
from pegwise.server.state import SLOW, STARTING, TheContext, keys_of

REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal}}
"""For the OpenAPI description of every route."""
OUR_FAULT = "Pegwise failed, through no fault of yours. Your games are saved. The server's window has the details."


def refusal(status: int, message: str) -> Response:
    return Response(Refusal(message).as_json(), status, media_type="application/json")


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(PegwiseError)
    async def refused(request: Request, error: PegwiseError) -> Response:
        status = 429 if isinstance(error, BusyError) else status_of(error)
        return Response(refusal_for(error, keys_of(request)).as_json(), status, media_type="application/json")

    @app.exception_handler(Exception)
    async def failed(_: Request, error: Exception) -> Response:
        """The server logs the error after this answer."""
        return refusal(500, OUR_FAULT)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        return refusal(422, fault_in_a_request(error.errors()))

    @app.exception_handler(HTTPException)
    async def unroutable(_: Request, error: HTTPException) -> Response:
        response = refusal(error.status_code, f"{error.detail}.")
        response.headers.update(error.headers or {})
        return response


_FILE_BODY: dict[str, Any] = {"requestBody": {"content": {"application/octet-stream": {}}}}


def api_router(*, described: bool) -> APIRouter:
    """Only OpenAPI needs the answers `described`, which is slow enough to be felt in a start."""
    router = APIRouter(responses=REFUSALS)
    for route in all_routes():
        limits = [limit for limit, held in ((SLOW, route.slow), (STARTING, route.starts_a_game)) if held]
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
        answer = route.call(arguments)
        # Left to itself, FastAPI would check the answer again, in another thread.
        response = Response(route.as_json(answer), route.status, media_type="application/json")
        if isinstance(answer, Download):
            response.headers["Content-Disposition"] = f'attachment; filename="{answer.name}"'
        return response

    async def endpoint(**arguments: object) -> Response:
        # Waiting for the solver must not use up the threads that moves need.
        own_thread = CapacityLimiter(1) if route.slow else None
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
