"""Rules as people give them, in options or a form: a preset, and what differs from it."""

from dataclasses import asdict, dataclass, replace
from typing import Literal

from pegwise.game import PRESETS, Rules
from pegwise.game.characters import JOINER, characters
from pegwise.game.scoring import SCORINGS, ScoringName

Preset = Literal["classic", "mini", "super", "bulls-and-cows", "lock"]
# Pasted text brings these with it: zero-width spaces, direction marks and byte-order marks.
_STRAY_MARKS = dict.fromkeys(map(ord, "\u200b\u200c\u200e\u200f\u2060\ufeff"))
_EMOJI_STYLES = dict.fromkeys(map(ord, "\u20e3\ufe0e\ufe0f"))


@dataclass(frozen=True)
class RuleChoices:
    """None leaves a rule as the preset has it."""

    preset: Preset = "classic"
    pegs: int | None = None
    colours: int | None = None
    rows: int | None = None
    repeats: bool | None = None
    distinct_guesses: bool = False
    blanks: bool = False
    clues: ScoringName = "usual"
    symbols: str | None = None
    """As typed. They say how many colours there are, too."""


def read_rules(choices: RuleChoices) -> Rules:
    base = PRESETS[choices.preset]
    if choices.symbols is None:
        colours = base.colours if choices.colours is None else choices.colours
        symbols = base.symbols[:colours] if colours <= len(base.symbols) else ()
    else:
        symbols = read_symbols(choices.symbols)
        colours = len(symbols) if choices.colours is None else choices.colours
    return replace(
        base,
        pegs=base.pegs if choices.pegs is None else choices.pegs,
        colours=colours,
        rows=base.rows if choices.rows is None else choices.rows,
        repeats=base.repeats if choices.repeats is None else choices.repeats,
        distinct_guesses=choices.distinct_guesses or (base.distinct_guesses and not choices.repeats),
        blanks=choices.blanks,
        symbols=symbols,
    ).with_scoring(SCORINGS[choices.clues])


def stored_rules(rules: Rules) -> dict[str, object]:
    """Name the rules for a checkpoint. Those after `symbols` are named only if set, so that a new rule renames none."""
    fields = list(asdict(rules).items())
    always = [name for name, _ in fields].index("symbols") + 1
    return dict(fields[:always]) | {name: value for name, value in fields[always:] if value}


def read_symbols(text: str) -> tuple[str, ...]:
    """A list of the player's own colours: words between commas or spaces, or one character each."""
    words = text.translate(_STRAY_MARKS).replace(",", " ").split()
    spelled = [letters for word in words if (letters := _characters_of(word))]
    return tuple(spelled[0] if len(spelled) == 1 else map("".join, spelled))


def _characters_of(word: str) -> list[str]:
    """A joined emoji needs all its marks. Any other is kept plain, so that a keycap is the digit that can be typed."""
    trimmed = (character.strip(JOINER) for character in characters(word))
    plain = (character if JOINER in character else character.translate(_EMOJI_STYLES) for character in trimmed)
    return [character for character in plain if character]
