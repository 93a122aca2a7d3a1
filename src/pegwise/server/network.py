"""Where a server listens, and the addresses at which a phone is likely to reach it."""

import errno
import ipaddress
import re
import socket
import sys
from dataclasses import dataclass
from enum import IntEnum, auto
from ipaddress import IPv4Interface, IPv6Interface, ip_interface, ip_network
from threading import Lock

from cachetools import TTLCache, cached

from pegwise.game import PegwiseError

REMEMBERED_SECONDS = 3


class Kind(IntEnum):
    """What an address leads to, best first."""

    WIFI = auto()
    ETHERNET = auto()
    UNKNOWN = auto()
    BRIDGE = auto()
    """It may have taken over the real adapter's address."""
    DOUBTFUL = auto()
    """The adapter's name is innocent, and its address is not."""
    VPN = auto()
    VIRTUAL_MACHINE = auto()
    CONTAINER = auto()


# Linux and macOS give short names, and Windows gives descriptions. Each pattern is for the start of a word.
# The first match counts, because a virtual adapter often calls itself Ethernet too.
_NAMES = {
    Kind.CONTAINER: r"docker|br-[0-9a-f]{12}\b|veth[0-9a-f]+\b|podman|cni|flannel|cali[0-9a-f]+\b|lx[cd]br|incusbr",
    Kind.VIRTUAL_MACHINE: r"virtualbox|vbox|vmware|vmnet|vmenet|virbr|vnet\d|vnic\d|parallels|wsl|default switch",
    Kind.VPN: (
        r"u?tun|tap|wintun|wg|wireguard|tailscale|zerotier|zt\w{6}|feth\d|ppp|ipsec|\w*vpn|nordlynx|mullvad|proton"
        r"|hamachi|anyconnect|cscotun|pangp|gpd\d|forti|juniper|sonicwall|zscaler|cloudflare"
    ),
    Kind.BRIDGE: r"br\d|br-|bridge|vmbr|vethernet|hyper-v virtual|multiplexor",
    Kind.WIFI: r"wl|wi-?fi|wireless|802\.11",
    Kind.ETHERNET: r"eth|en\d|en[opsx]",
}
_TELLTALE_RANGES = [
    ip_network("10.0.2.0/24"),  # VirtualBox and QEMU, seen from inside
    ip_network("10.37.129.0/24"),  # Parallels
    ip_network("10.211.55.0/24"),  # Parallels
    ip_network("25.0.0.0/8"),  # Hamachi
    ip_network("100.64.0.0/10"),  # Tailscale and other VPNs
    ip_network("172.17.0.0/16"),  # Docker
    ip_network("192.168.56.0/24"),  # VirtualBox
    ip_network("192.168.64.0/24"),  # virtual machines on macOS
    ip_network("192.168.122.0/24"),  # libvirt
    ip_network("198.18.0.0/15"),  # proxies that pose as a network
    ip_network("fd7a:115c:a1e0::/48"),  # Tailscale
]
_HOME_RANGE = ip_network("192.168.0.0/16")


@dataclass(frozen=True)
class Address:
    interface: IPv4Interface | IPv6Interface
    adapter: Kind

    @property
    def host(self) -> str:
        return str(self.interface.ip)

    @property
    def is_doubtful(self) -> bool:
        ip, network = self.interface.ip, self.interface.network
        # The router has the first address. If we have it, then this machine made the network.
        is_gateway = int(ip) == int(network.network_address) + 1
        # A tunnel has no neighbours. An ordinary IPv6 lease looks the same, so there it tells nothing.
        is_tunnel = ip.version == 4 and network.num_addresses <= 4
        return is_gateway or is_tunnel or any(ip in telltale for telltale in _TELLTALE_RANGES)

    def rank(self) -> tuple[Kind, Kind, bool, str]:
        kind = max(self.adapter, Kind.DOUBTFUL) if self.is_doubtful else self.adapter
        return kind, self.adapter, self.interface.ip not in _HOME_RANGE, self.host


def kind_of(adapter: str) -> Kind:
    for kind, pattern in _NAMES.items():
        if re.search(rf"\b(?:{pattern})", adapter.lower()):
            return kind
    return Kind.UNKNOWN


@cached(TTLCache(maxsize=1, ttl=REMEMBERED_SECONDS), lock=Lock())
def own_addresses() -> tuple[Address, ...]:
    """Best first. They are looked up again and again, because a laptop moves from one network to another."""
    # It is slow to load, and a server on loopback never needs it.
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            text = ip.ip if isinstance(ip.ip, str) else ip.ip[0]
            interface = ip_interface(f"{text}/{ip.network_prefix}")
            if not (interface.ip.is_loopback or interface.ip.is_link_local):
                # Windows names both the device and the connection, and either may give it away.
                found.append(Address(interface, kind_of(f"{adapter.nice_name} {ip.nice_name}")))
    return tuple(sorted(found, key=Address.rank))


LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
USUAL_PORT = 8462
_LOOPBACK_OF_WILDCARD = {EVERYWHERE: LOOPBACK, "::": "::1"}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@dataclass(frozen=True)
class Endpoint:
    host: str = LOOPBACK
    port: int = USUAL_PORT

    @property
    def is_wildcard(self) -> bool:
        return self.host in _LOOPBACK_OF_WILDCARD

    @property
    def local_url(self) -> str:
        """For a browser on this machine."""
        return self._url_at(_LOOPBACK_OF_WILDCARD.get(self.host, self.host))

    def public_urls(self) -> list[str]:
        """For other devices, best first. There is always one."""
        if not self.is_wildcard:
            return [self._url_at(self.host.lower())]
        # No device can reach the containers' networks, and there may be dozens of them.
        hosts = [address.host for address in self._addresses() if address.adapter is not Kind.CONTAINER]
        return [self._url_at(host) for host in dict.fromkeys(hosts or [_name_on_the_network()])]

    def answers_to(self, name: str) -> bool:
        if is_loopback(name):
            return True
        if not self.is_wildcard:
            return name == self.host.lower()
        hosts = [address.host for address in self._addresses()]
        return name in (*hosts, socket.gethostname().lower(), _name_on_the_network())

    def _addresses(self) -> list[Address]:
        version = ipaddress.ip_address(self.host).version
        return [address for address in own_addresses() if address.interface.version == version]

    def _url_at(self, host: str) -> str:
        if ":" in host:
            return f"http://[{host}]:{self.port}/"
        return f"http://{host}:{self.port}/"


def _name_on_the_network() -> str:
    return f"{socket.gethostname().lower().partition('.')[0]}.local"


PORTS_TO_TRY = 100
# Linux refuses one of a pair while the other is bound. macOS and Windows allow both, and the browser gets loopback's.
ALLOWS_BOTH = sys.platform != "linux"
_OTHER_OF_PAIR = {LOOPBACK: EVERYWHERE, "localhost": EVERYWHERE, EVERYWHERE: LOOPBACK, "::1": "::", "::": "::1"}


def listen(host: str, port: int | None) -> socket.socket:
    """The port that was asked for, or else the first free one from the usual."""
    for attempt in range(USUAL_PORT, USUAL_PORT + PORTS_TO_TRY) if port is None else [port]:
        try:
            return _listen_at(host, attempt)
        except (OSError, UnicodeError) as error:
            # Windows calls a reserved port forbidden.
            taken = (errno.EADDRINUSE, errno.EACCES) if port is None else (errno.EADDRINUSE,)
            if getattr(error, "errno", None) not in taken:
                raise PegwiseError(f"Cannot listen on {host}, port {attempt}: {error}.") from error
    raise PegwiseError(f"Port {port or USUAL_PORT} is in use. Choose another with --port.")


def _listen_at(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if ALLOWS_BOTH and port and host in _OTHER_OF_PAIR:
        _check_free(family, _OTHER_OF_PAIR[host], port)
    listener = socket.create_server((host, port), family=family, backlog=1024)
    # Otherwise each answer's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _check_free(family: socket.AddressFamily, host: str, port: int) -> None:
    """It binds and does not listen, so nobody can connect, and no firewall asks."""
    with socket.socket(family) as trial:
        # A server that has just stopped leaves connections behind. On Windows this option would steal the port.
        if sys.platform != "win32":
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        trial.bind((host, port))
