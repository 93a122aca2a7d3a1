"""What stands in for the server: a request in, and a status with its JSON out."""

import traceback
from pathlib import Path
from urllib.parse import parse_qs

from pegwise.coach import Coach
from pegwise.game import Board, PegwiseError
from pegwise.game.key_pegs import BLACK_KEYS, KEY_NAMES, KeyNames
from pegwise.play.player import Player
from pegwise.routes.refusals import Refusal, refusal_for, status_of
from pegwise.service.context import Context
from pegwise.site.database import BrowserDatabase
from pegwise.site.requests import Query, arguments_for, find_route
from pegwise.solver.advice.adviser import Adviser

# Each worker keeps a few lists of every code, and a browser gives a page only part of the device's memory.
CODES_PER_GIGABYTE = 1 << 21
OUT_OF_MEMORY = "This board is too large for this device's memory. Use fewer pegs or colours, or install Pegwise."
OUR_FAULT = "Pegwise failed, through no fault of yours. Your games are saved. The browser's console has the details."


class Backend:
    def __init__(self, folder: str, gigabytes: float) -> None:
        self.folder, self.most_codes = Path(folder), int(gigabytes * CODES_PER_GIGABYTE)
        self._adviser = Adviser()
        self._database: BrowserDatabase | None = None

    def answer(self, method: str, address: str, body: bytes) -> tuple[int, bytes]:
        path, _, after = address.partition("?")
        query = parse_qs(after, keep_blank_values=True)
        keys = KEY_NAMES.get(query.get("keys", [""])[-1], BLACK_KEYS)
        try:
            return self._call(method, path, query, body, keys)
        except PegwiseError as error:
            return status_of(error), refusal_for(error, keys).as_json()
        except MemoryError:
            return 422, Refusal(OUT_OF_MEMORY).as_json()
        except Exception:
            traceback.print_exc()
            return 500, Refusal(OUR_FAULT).as_json()

    def warm_up(self) -> None:
        """Load the adviser, so that a first hint does not have to."""
        self._adviser.advise(Board())

    def close(self) -> None:
        """Call it before the file is replaced. All that was remembered of the old one is then forgotten."""
        if self._database:
            self._database.close()
        self._database = None

    def _call(self, method: str, path: str, query: Query, body: bytes, keys: KeyNames) -> tuple[int, bytes]:
        route, in_path = find_route(method, path)
        self._database = self._database or BrowserDatabase(self.folder)
        self._database.refuse_a_newer_format()
        context = Context(Player(self._database, most_codes=self.most_codes), Coach(self._adviser, keys))
        answer = route.function(**arguments_for(route, context, in_path, query, body))
        return route.status, route.as_json(answer)
