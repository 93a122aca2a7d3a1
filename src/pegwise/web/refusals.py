"""Whatever goes wrong in the server, the answer is a refusal."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from pegwise.game import PegwiseError
from pegwise.play.validation import fault_in_a_request
from pegwise.routes.refusals import Refusal, refusal_for, status_of
from pegwise.web.dependencies import keys_of
from pegwise.web.limits import BusyError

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
