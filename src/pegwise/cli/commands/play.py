"""The commands that start a game: in the browser, at the prompt, or a match."""

import os
from datetime import datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pegwise.cli.commands.friends import play_link
from pegwise.cli.options import Figures, Json, LevelOption, Name, NoCounter, RedKeys, Site, with_rules
from pegwise.cli.render.console import print_json
from pegwise.game import RuleError, Rules, Terms
from pegwise.game.words import BLACK_KEYS, RED_KEYS, listed

if TYPE_CHECKING:
    from pegwise.cli.render.screen import Screen
    from pegwise.play.setup import Seat
    from pegwise.play.view import View


def serve(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="The port. By default 8462, or the next free one."),
    ] = None,
    host: Annotated[str | None, typer.Option(metavar="H", help="The address to listen on.")] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open the browser.")] = False,
    shared: Annotated[bool, typer.Option("--shared", help="Let other devices on your network play.")] = False,
    site: Site = None,
) -> None:
    """Serve the game to your browser.

    Example: pegwise serve --shared
    """
    from pegwise.server.launch import run

    run(host, port, shared=shared, open_browser=not no_open, site=site)


def open_game() -> None:
    """What `pegwise` does with no command."""
    from pegwise.server.launch import run

    run(host=None, port=None, shared=False, open_browser=True, site=os.environ.get("PEGWISE_SITE_URL"), reuse=True)


@with_rules
def play(
    rules: Rules,
    seed: Annotated[str | None, typer.Option(metavar="S", help="The same seed hides the same code anywhere.")] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's code.")] = False,
    devious: Annotated[bool, typer.Option("--devious", help="The maker gives the clue that leaves the most.")] = False,
    maker: Annotated[bool, typer.Option("--maker", help="The computer breaks your code.")] = False,
    in_head: Annotated[bool, typer.Option("--in-head", help="As --maker, and you give the clues yourself.")] = False,
    level: LevelOption = None,
    link: Annotated[
        str | None, typer.Option("--link", metavar="LINK", help="Play a friend's code, or see their reply.")
    ] = None,
    name: Name = "",
    site: Site = None,
    new: Annotated[bool, typer.Option("--new", help="Give up the unfinished game, and start afresh.")] = False,
    no_counter: NoCounter = False,
    figures: Figures = False,
    red_keys: RedKeys = False,
) -> None:
    """Play in the terminal. An unfinished game with the same options is resumed.

    Example: pegwise play --no-repeats
    """
    from pegwise.api.new_games import another_game, replace_game, resume_game
    from pegwise.cli.local import local_context
    from pegwise.cli.prompts.game import GamePrompt
    from pegwise.cli.render.commentary import Commentary, MakerCommentary
    from pegwise.cli.render.live import open_screen
    from pegwise.play import setup

    as_maker = maker or in_head
    makers_flag = "--in-head" if in_head else "--maker"
    ways = {"--seed": seed is not None, "--daily": daily, "--devious": devious, makers_flag: as_maker}
    ways["--link"] = link is not None
    if sum(ways.values()) > 1:
        raise RuleError(f"Choose only one of {listed(flag for flag, given in ways.items() if given)}.")
    if level and not as_maker:
        raise RuleError("--level is for the computer as breaker. Add --maker.")
    if link is not None and (new or rules != Rules()):
        raise RuleError("A link holds its own rules, and is played once. Leave out --new and the rule options.")

    def screen_for(view: "View") -> "Screen":
        keys = RED_KEYS if red_keys else BLACK_KEYS
        return open_screen(view.setup.rules, keys, counter=not no_counter, figures=figures)

    if as_maker:
        agreed = setup.maker(rules, level or "expert", in_mind=in_head)
    elif daily:
        now = datetime.now().astimezone()
        agreed = setup.daily(rules, now.date(), (now.utcoffset() or timedelta()) // timedelta(minutes=1))
    elif seed is not None:
        agreed = setup.challenge(rules, seed)
    else:
        agreed = setup.solo(rules, devious=devious)
    with local_context(red_keys=red_keys) as context:
        if link is not None:
            play_link(context, link, name, site, screen_for)
            return
        view = (replace_game if new else resume_game)(context, agreed)
        commentary = (MakerCommentary if as_maker else Commentary)(screen_for(view), site=site, new=new)
        GamePrompt(context, view, commentary).run("Another game?", partial(another_game, context))


def _switch(flag: str, help: str) -> Any:
    return typer.Option(flag, help=help)


@with_rules
def match(
    rules: Rules,
    players: Annotated[
        str | None, typer.Option(metavar="A,B", help="The first makes first. Name one Computer to play against it.")
    ] = None,
    level: LevelOption = None,
    rounds: Annotated[int | None, typer.Option(metavar="N", help="Play this many rounds.")] = None,
    target: Annotated[int | None, typer.Option(metavar="N", help="Play until someone has this score.")] = None,
    bonus: Annotated[bool, _switch("--bonus", "One more point for an unbroken code.")] = False,
    by_hand: Annotated[bool, _switch("--by-hand", "The maker marks each guess.")] = False,
    strict: Annotated[bool, _switch("--strict", "By hand, and a wrong mark gives the breaker 3 points.")] = False,
    hints: Annotated[bool, _switch("--hints", "The breaker may ask for hints.")] = False,
    new: Annotated[bool, _switch("--new", "Start afresh instead of resuming.")] = False,
    no_counter: NoCounter = False,
    figures: Figures = False,
    red_keys: RedKeys = False,
    json: Json = False,
) -> None:
    """Play a two-player match. With no --rounds or --target, it runs until you type stop.

    Example: pegwise match --players Ann,Computer --rounds 4
    """
    from pegwise.api.matches import rematch
    from pegwise.api.new_games import replace_game, resume_game
    from pegwise.cli.local import local_context
    from pegwise.cli.prompts.match import MatchPrompt
    from pegwise.cli.render.commentary import MatchCommentary
    from pegwise.cli.render.live import open_screen
    from pegwise.play import setup

    terms = Terms(rounds, target, bonus, strict)
    agreed = setup.match(rules, _seats(players, level), terms, by_hand=by_hand or strict, hints=hints)
    with local_context(red_keys=red_keys) as context:
        view = (replace_game if new else resume_game)(context, agreed)
        screen = open_screen(rules, context.coach.keys, aside=json, counter=not no_counter, figures=figures)
        game = MatchPrompt(context, view, MatchCommentary(screen, new=new))
        game.run("A rematch?", lambda last: rematch(context, last.id))
    if json:
        print_json(_report(game.view))


def _report(view: "View") -> dict[str, object]:
    names = [seat.name for seat in view.setup.seats]
    leader = view.scoreboard.leader if view.scoreboard else None
    winner = None if leader is None else names[leader]
    return {"players": names, "scores": view.scores, "winner": winner, "finished": view.phase == "over"}


def _seats(players: str | None, level: LevelOption) -> tuple["Seat", "Seat"]:
    from pegwise.play.setup import Seat

    names = [name.strip() for name in (players or "Player A").split(",")]
    if len(names) == 1 and level:
        names.append("Computer")
    elif players is None:
        names.append("Player B")
    if len(names) != 2:
        raise RuleError("A match has two players. Name them with a comma between: --players Ann,Bob")
    first, second = (Seat(name, level or "expert") if name.casefold() == "computer" else Seat(name) for name in names)
    if level and not (first.level or second.level):
        raise RuleError("--level is for a match against the computer. Name one player Computer.")
    return first, second
