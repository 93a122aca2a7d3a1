"""Listening on a port, and opening the browser at it."""

import errno
import socket
import webbrowser
from contextlib import closing, suppress
from threading import Thread, Timer

from pegwise.game import PegwiseError
from pegwise.store.database import Database

USUAL_PORT = 8462
PORTS_TO_TRY = 100


def listen(host: str, port: int | None) -> socket.socket:
    """The port that was asked for, or else the first free one from the usual."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for attempt in range(USUAL_PORT, USUAL_PORT + PORTS_TO_TRY) if port is None else [port]:
        try:
            listener = socket.create_server((host, attempt), family=family, backlog=1024)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise PegwiseError(f"Cannot listen on {host}, port {attempt}: {error}.") from error
        else:
            # Otherwise each answer's body waits 40 ms for its headers to be acknowledged.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise PegwiseError(f"Port {port or USUAL_PORT} is in use. Choose another with --port.")


def run(host: str | None, port: int | None, *, shared: bool, open_browser: bool) -> None:
    host = host or "127.0.0.1"
    with closing(Database()) as database, listen(host, port) as listener:
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        print(f"Pegwise is at {url}\nPress Ctrl-C to stop. Every move is saved.", flush=True)
        if open_browser:
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        # The browser starts while these load: its first request waits at the open port.
        import uvicorn

        from pegwise.web.app import create_app
        from pegwise.web.context import House

        house = House(database)
        app = create_app(house)
        # The first page loads before the solver competes with it.
        warming = Timer(1, house.solver.warm_up)
        warming.daemon = True
        warming.start()
        config = uvicorn.Config(app, log_level="warning", ws="none", proxy_headers=False, timeout_graceful_shutdown=2)
        with closing(house.solver), suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
