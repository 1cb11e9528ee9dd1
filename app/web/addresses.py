"""The address that this site is reached at."""

import ipaddress
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from app.settings import Settings


def own_origin(connection: HTTPConnection) -> str:
    """As the visitor's browser has it, through a trusted proxy too."""
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    return f"{scheme}://{connection.headers.get('host', 'localhost')}"


def invitation_origin(connection: HTTPConnection) -> str:
    settings: Settings = connection.app.state.settings
    origin = own_origin(connection)
    if settings.public_url:
        return settings.public_url
    return connection.app.state.lan_url or origin if not reachable_by_others(origin) else origin


def reachable_by_others(origin: str) -> bool:
    host = _hostname(origin)
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host != "localhost" and not host.endswith(".localhost")
    return not (address.is_loopback or address.is_unspecified)


def comes_from_here(connection: HTTPConnection) -> bool:
    """False for a form or a socket that another site's page opened. Programs send no Origin."""
    if (origin := connection.headers.get("origin")) is None:
        return True
    same_host = origin.partition("://")[2].lower() == connection.headers.get("host", "").lower()
    return same_host or origin == connection.app.state.settings.public_url


def _hostname(origin: str) -> str:
    try:
        return urlsplit(origin).hostname or "localhost"
    except ValueError:
        return "localhost"
