"""The addresses at which other devices can reach this machine."""

import ipaddress
import socket

import ifaddr

EVERYWHERE = "0.0.0.0"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_wildcard(host: str) -> bool:
    return host in (EVERYWHERE, "::")


def names_for(host: str) -> list[str]:
    """The names of a server that listens on this host, with the one that a phone is likeliest to reach first."""
    if not is_wildcard(host):
        return [host.lower()]
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not text.startswith("192.168."), text)
        for adapter in ifaddr.get_adapters()
        for text in (ip.ip if isinstance(ip.ip, str) else ip.ip[0] for ip in adapter.ips)
        if (":" in text) == (":" in host) and not (is_loopback(text) or ipaddress.ip_address(text).is_link_local)
    ]
    machine = socket.gethostname().lower()
    return [*(text for *_, text in sorted(found)), machine, f"{machine.partition('.')[0]}.local"]


def url_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"
