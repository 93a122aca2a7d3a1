"""A review or an explanation as HTML, for a notebook. The styles are inline, since notebooks drop style sheets."""

from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from pegwise.coach.review.verdicts import VERDICTS
from pegwise.game import Clue, Code, Rules
from pegwise.game.drawing import draw_code, draw_row
from pegwise.notation.codes import split_marked_up

_TEMPLATES = Environment(
    loader=PackageLoader(__name__, ""), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)


def draw(template: str, rules: Rules, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(
        sentence=partial(_sentence, rules),
        pegs=partial(_pegs, rules),
        marked=partial(_marked, rules),
        verdicts=VERDICTS,
        **values,
    )


def _pegs(rules: Rules, code: Code) -> Markup:
    return Markup(draw_code(rules, code))


def _marked(rules: Rules, guess: Code, clue: tuple[int, int]) -> Markup:
    return Markup(draw_row(rules, guess, Clue(*clue)))


def _sentence(rules: Rules, text: str) -> Markup:
    return Markup().join(part if isinstance(part, str) else _pegs(rules, part) for part in split_marked_up(text))
