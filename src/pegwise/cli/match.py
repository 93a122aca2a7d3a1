from typing import TYPE_CHECKING, Annotated, Any

import typer

from pegwise.cli.options import Json, Level, RedKeys, with_rules
from pegwise.cli.output import print_json
from pegwise.game import RuleError, Rules, Terms

if TYPE_CHECKING:
    from pegwise.play.setup import Seat


def _switch(flag: str, help: str) -> Any:
    return typer.Option(flag, help=help)


@with_rules
def match(
    rules: Rules,
    players: Annotated[
        str | None, typer.Option(metavar="A,B", help="The first makes first. Name one Computer to play against it.")
    ] = None,
    level: Level = None,
    rounds: Annotated[int | None, typer.Option(metavar="N", help="Play this many rounds.")] = None,
    target: Annotated[int | None, typer.Option(metavar="N", help="Play until someone has this score.")] = None,
    bonus: Annotated[bool, _switch("--bonus", "One more point for an unbroken code.")] = False,
    by_hand: Annotated[bool, _switch("--by-hand", "The maker marks each guess.")] = False,
    strict: Annotated[bool, _switch("--strict", "By hand, and a wrong mark gives the breaker 3 points.")] = False,
    hints: Annotated[bool, _switch("--hints", "The breaker may ask for hints.")] = False,
    new: Annotated[bool, _switch("--new", "Start afresh instead of resuming.")] = False,
    red_keys: RedKeys = False,
    json: Json = False,
) -> None:
    """Play a two-player match. With no --rounds or --target, it runs until you type stop.

    Example: pegwise match --players Ann,Computer --rounds 4
    """
    from pegwise.cli.match_terminal import MatchCommentary, MatchTerminal
    from pegwise.cli.screen import Screen
    from pegwise.play import setup
    from pegwise.play.player import Player
    from pegwise.store.database import Database

    terms = Terms(rounds, target, bonus, strict)
    agreed = setup.match(rules, _seats(players, level), terms, by_hand=by_hand or strict, hints=hints)
    player = Player(Database())
    sitting = player.start(agreed) if new else player.resume(agreed)
    terminal = MatchTerminal(player, sitting, MatchCommentary(Screen(rules, aside=json, red_keys=red_keys)))
    terminal.run()
    if json:
        played, names = terminal.sitting.table.match, [seat.name for seat in agreed.seats]
        winner = None if played.leader is None else names[played.leader]
        print_json({"players": names, "scores": played.scores, "winner": winner, "finished": played.over})


def _seats(players: str | None, level: Level) -> tuple["Seat", "Seat"]:
    from pegwise.play.setup import Seat

    names = [name.strip() for name in (players or "Player A").split(",")]
    if len(names) == 1 and (level or players is None):
        names.append("Computer" if level else "Player B")
    if len(names) != 2:
        raise RuleError("A match has two players. Name them with a comma between: --players Ann,Bob")
    first, second = (Seat(name, level or "expert" if name.casefold() == "computer" else None) for name in names)
    if level and not (first.level or second.level):
        raise RuleError("--level is for a match against the computer. Name one player Computer.")
    return first, second
