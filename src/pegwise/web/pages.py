"""The HTML pages. They hold no game: their scripts ask the routes for that."""

import re
from dataclasses import asdict
from functools import cache
from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pegwise.game import PRESETS
from pegwise.game.colours import COLOURS
from pegwise.game.rules import LIMITS
from pegwise.play.setup import MAX_NAME_LENGTH
from pegwise.web.context import TheHouse

router = APIRouter(include_in_schema=False)
STATIC = Path(__file__).resolve().with_name("static")

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")), autoescape=True, undefined=StrictUndefined
)
_templates.globals.update(
    colours=COLOURS,
    limits=LIMITS,
    name_length=MAX_NAME_LENGTH,
    box={
        "colours": [{"name": colour.name, "letter": colour.letter, "ink": colour.ink} for colour in COLOURS],
        "presets": {name: asdict(rules) for name, rules in PRESETS.items()},
    },
)


@cache
def _modules(script: Path) -> frozenset[Path]:
    """A script and all that it imports, so that the browser can fetch them at once and not level by level."""
    imports = re.findall(r'^(?:import |}).*"(\..+\.js)";$', script.read_text("utf-8"), re.MULTILINE)
    return frozenset({script}).union(*(_modules((script.parent / name).resolve()) for name in imports))


def page(name: str, **values: object) -> HTMLResponse:
    modules = sorted(
        module.relative_to(STATIC).as_posix() for module in _modules(STATIC / "js" / "pages" / f"{name}.js")
    )
    return HTMLResponse(_templates.get_template(f"{name}.html").render(page=name, modules=modules, **values))


@router.get("/")
def solo() -> HTMLResponse:
    return page("solo")


@router.get("/maker")
def maker() -> HTMLResponse:
    return page("maker")


@router.get("/match")
def match(house: TheHouse) -> HTMLResponse:
    return page("match", shared=house.public_url is not None)


@router.get("/join/{invite}")
def join() -> HTMLResponse:
    return page("join")


@router.get("/assist")
def assist() -> HTMLResponse:
    return page("assist")
