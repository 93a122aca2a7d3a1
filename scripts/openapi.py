"""Prints the routes' OpenAPI description."""

import json
import tempfile
from contextlib import closing
from pathlib import Path

from pegwise.server.app import create_app
from pegwise.server.state import ServerState
from pegwise.store.database import Database

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, closing(Database(Path(home))) as database:
        print(json.dumps(create_app(ServerState(database)).openapi()))
