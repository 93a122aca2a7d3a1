"""Puts the routes, pages and guards together."""

import mimetypes
from collections.abc import Collection

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from pegwise.web import games, pages, thinking
from pegwise.web.context import House
from pegwise.web.guard import Guard
from pegwise.web.refusals import Refusal, explain_refusals


def create_app(house: House, names: Collection[str] = ()) -> FastAPI:
    """`names` are the hosts that it answers to, besides loopback."""
    # The Windows registry can call scripts plain text, and browsers then refuse them as modules.
    mimetypes.add_type("text/javascript", ".js")
    # FastAPI's own documentation pages would fetch scripts from outside.
    app = FastAPI(title="Pegwise", version="1", docs_url=None, redoc_url=None, responses={"4XX": {"model": Refusal}})
    app.state.house = house
    for module in (games, thinking, pages):
        app.include_router(module.router)
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    explain_refusals(app)
    app.add_middleware(Guard, names=names)
    return app
