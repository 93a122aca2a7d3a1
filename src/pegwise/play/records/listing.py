"""A player's games of every kind, a page at a time: the unfinished first, and the latest first."""

from dataclasses import dataclass
from sqlite3 import Connection

from pegwise.game import Code, RuleError, Rules
from pegwise.game.words import counted
from pegwise.play.by_link import link_to_send
from pegwise.play.endings import BestScore, ending_of, round_title, scoreboard_of
from pegwise.play.pieces import Pieces, pieces_of
from pegwise.play.player import LOCAL, Player
from pegwise.play.records.logbook import DamagedGameError
from pegwise.play.records.statistics import puzzle_state
from pegwise.play.setup import Kind
from pegwise.play.table import Table
from pegwise.store import logs
from pegwise.store.logs import SavedGame

GAMES_PER_PAGE = 30
ROWS_IN_A_PICTURE = 5
_NAMES: dict[Kind, str] = {
    "solo": "Solo",
    "daily": "Daily code {seed}",
    "challenge": "Challenge",
    "puzzle": "{puzzle}",
    "retry": "Second try",
    "maker": "Your code",
    "friend": "Your code for a friend",
    "match": "Match",
    "assist": "Assistant",
}


@dataclass(frozen=True)
class ListedGame:
    id: str
    kind: Kind
    name: str
    title: str
    state: str
    played: str
    """When its last move was made."""
    over: bool
    pieces: Pieces
    rows: list[Code]
    """The last few guesses, for a picture."""
    link: str | None
    """In a game by link, the last one that there was to send."""
    reply_to: str | None


@dataclass(frozen=True)
class GameList:
    games: list[ListedGame]
    next: str | None
    """Asks for the page after this one. Games that are played meanwhile cannot shift it."""
    hidden: str | None
    """Why some games on this machine are not listed, if any are not."""


def list_games(player: Player, after: str | None = None) -> GameList:
    with player.database.reading() as db:
        found = logs.begun_games(db, player.id, _read_place(after) if after else None, GAMES_PER_PAGE + 1)
        hidden = _hidden(db, player)
    page = found[:GAMES_PER_PAGE]
    games = [_listed(player, saved) for saved in page]
    # A riddle that an earlier version saved is filed as unfinished.
    games.sort(key=lambda game: (not game.over, game.played), reverse=True)
    return GameList(games, _write_place(page[-1]) if found[GAMES_PER_PAGE:] else None, hidden)


def _write_place(saved: SavedGame) -> str:
    return f"{int(saved.over)},{saved.touched},{saved.id}"


def _read_place(text: str) -> tuple[bool, str, str]:
    match text.split(","):
        case ["0" | "1" as over, touched, game]:
            return over == "1", touched, game
    raise RuleError("That is not a place in the history.")


def _hidden(db: Connection, player: Player) -> str | None:
    if player.id == LOCAL and logs.others_have_games(db, LOCAL):
        return "Games played with --shared are hidden. To see them, run: pegwise serve --shared"
    if player.id != LOCAL and logs.has_games(db, LOCAL):
        return "These are this browser's own games. The host's earlier ones come back when sharing is off."
    return None


def _listed(player: Player, saved: SavedGame) -> ListedGame:
    try:
        table = player.open(saved.id).table
    except DamagedGameError:
        return _damaged(saved)
    setup = table.setup
    name = _NAMES[setup.kind].format(seed=setup.seed, puzzle=setup.puzzle_name)
    if setup.by_link and setup.kind != "friend":
        name = "Match by link" if setup.is_match else f"{setup.seats[0].name}'s code"
    # A puzzle's rows are only those given and its tries, so they say nothing of the board.
    title = f"{setup.rules.pegs} pegs, {setup.rules.colours} colours" if setup.is_puzzle else setup.title
    state = f"{_state(table)}, a second time" if player.played_elsewhere(table) else _state(table)
    board = next((played.board for played in reversed(table.match.rounds) if played.board.rows), table.board)
    rows = [row.guess for row in board.rows[-ROWS_IN_A_PICTURE:]]
    return ListedGame(
        id=table.id,
        kind=setup.kind,
        name=name,
        title=title,
        state=state,
        played=saved.touched,
        over=table.finished,
        pieces=pieces_of(board.rules),
        rows=rows,
        link=link_to_send(table),
        reply_to=table.reply_to,
    )


def _damaged(saved: SavedGame) -> ListedGame:
    """It is listed so that it can be deleted."""
    return ListedGame(
        id=saved.id,
        kind="solo",
        name="A game",
        title="it cannot be opened",
        state="Damaged",
        played=saved.touched,
        over=saved.over,
        pieces=pieces_of(Rules()),
        rows=[],
        link=None,
        reply_to=None,
    )


def _state(table: Table) -> str:
    if table.phase == "join":
        return "Waiting for the other player"
    if table.setup.kind == "friend":
        return "The code is hidden"
    if table.setup.is_match:
        scoreboard = scoreboard_of(table)
        return f"{scoreboard.result or _stage_of_the_match(table)}: {scoreboard.standing}"
    if table.setup.is_puzzle:
        return puzzle_state(table)
    if table.match.over:
        title = ending_of(table, 0, BestScore()).title
        return title if table.unaided else f"{title}, assisted"
    if table.finished:
        return f"Solved from {counted(len(table.board.rows), 'row')}"
    return f"{counted(table.rows_played, 'row')} played"


def _stage_of_the_match(table: Table) -> str:
    if not table.setup.by_link:
        return round_title(table, table.round_index)
    return (
        "Your turn" if table.turn == table.setup.by_link.seat else f"{table.setup.seats[table.turn or 0].name}'s turn"
    )
