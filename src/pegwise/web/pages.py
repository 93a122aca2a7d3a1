"""The HTML pages. They hold no game: their scripts ask the routes for that."""

from dataclasses import asdict
from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pegwise.game import PRESETS
from pegwise.game.colours import COLOURS
from pegwise.game.rules import LIMITS

router = APIRouter(include_in_schema=False)

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")), autoescape=True, undefined=StrictUndefined
)
_templates.globals.update(
    colours=COLOURS,
    limits=LIMITS,
    box={
        "colours": [{"name": colour.name, "letter": colour.letter, "ink": colour.ink} for colour in COLOURS],
        "presets": {name: asdict(rules) for name, rules in PRESETS.items()},
    },
)


def page(name: str, **values: object) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(f"{name}.html").render(page=name, **values))


@router.get("/")
def solo() -> HTMLResponse:
    return page("solo")
