"""Two servers on one port, as macOS and Windows would allow. The sockets here are stand-ins, and bind nothing."""

import errno
import socket
from contextlib import ExitStack

import pytest

from pegwise import PegwiseError
from pegwise.server import network
from pegwise.server.network import EVERYWHERE, LOOPBACK, USUAL_PORT


@pytest.fixture
def bound(monkeypatch):
    """The addresses in use, on a system that refuses only the very same one."""
    addresses = set()

    class Socket(ExitStack):
        def __init__(self, *_):
            super().__init__()

        def bind(self, address):
            if address in addresses:
                raise OSError(errno.EADDRINUSE, "Address already in use")
            addresses.add(address)
            self.callback(addresses.remove, address)

        def setsockopt(self, *_):
            pass

        def listen(self, _backlog):
            pass

    monkeypatch.setattr(socket, "socket", Socket)
    monkeypatch.setattr(network, "ALLOWS_BOTH", True)
    return addresses


@pytest.mark.parametrize(
    ("first", "second"), [(LOOPBACK, EVERYWHERE), (EVERYWHERE, LOOPBACK), (LOOPBACK, LOOPBACK), ("::1", "::")]
)
def test_a_second_server_never_shares_the_first_ones_port(bound, first, second):
    with network.listen(first, None), network.listen(second, None):
        assert bound == {(first, USUAL_PORT), (second, USUAL_PORT + 1)}
        with pytest.raises(PegwiseError, match=f"Port {USUAL_PORT} is in use"):
            network.listen(second, USUAL_PORT)
