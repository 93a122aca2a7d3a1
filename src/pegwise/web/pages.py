"""The HTML pages. They hold no game: their scripts ask the routes for that."""

import re
from dataclasses import asdict
from functools import cache
from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pegwise.coach.lessons import LESSONS
from pegwise.game import PRESETS
from pegwise.game.colours import COLOURS
from pegwise.game.rules import LIMITS
from pegwise.play.setup import MAX_NAME_LENGTH
from pegwise.web.context import TheHouse

router = APIRouter(include_in_schema=False)
STATIC = Path(__file__).resolve().with_name("static")

PAGES = {
    "/": "solo",
    "/join/{invite}": "join",
    **{
        f"/{name}": name
        for name in ("daily", "puzzle", "maker", "match", "assist", "learn", "review", "retry", "stats")
    },
}

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")), autoescape=True, undefined=StrictUndefined
)
_templates.globals.update(
    colours=COLOURS,
    limits=LIMITS,
    lessons=LESSONS,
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


def _serve(path: str, name: str) -> None:
    def show(house: TheHouse) -> HTMLResponse:
        return page(name, shared=house.public_url is not None)

    router.add_api_route(path, show)


for _path, _name in PAGES.items():
    _serve(_path, _name)
