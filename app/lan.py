"""This computer's address on the home network."""

import ipaddress
import socket

import psutil

# Containers' bridges and VPNs, which a phone on the Wi-Fi can't reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "tun", "utun", "tailscale", "wg")


def lan_url(port: int) -> str | None:
    """Read from the interfaces, so that it works on a network with no way out. None if there is no network."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = [
        (name, ipaddress.IPv4Address(address.address))
        for name, assigned in psutil.net_if_addrs().items()
        for address in assigned
        if name in up and address.family == socket.AF_INET
    ]
    best = likeliest(addresses)
    return f"http://{best}:{port}" if best else None


def likeliest(addresses: list[tuple[str, ipaddress.IPv4Address]]) -> ipaddress.IPv4Address | None:
    """Of these interfaces' addresses, the one that a home router most likely gave out."""
    ranked = sorted(
        (name.lower().startswith(_VIRTUAL), address.is_link_local, not str(address).startswith("192.168."), address)
        for name, address in addresses
        if not address.is_loopback
    )
    return ranked[0][-1] if ranked else None
