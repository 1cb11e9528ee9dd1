"""How often something may be done. Limits by address leave room for 60 people behind one."""

from enum import Enum

from limits import parse_many
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from app.rooms.refusal import Refusal


class Rate(Enum):
    WRONG_CODES = "240/minute; 900/hour"  # by address
    NEW_ROOMS = "180/minute; 1000/hour"  # by address
    NEW_BANKS = "60/minute; 300/hour"  # by address
    EDITS = "120/minute"  # of banks, by address
    REPORTS = "240/minute"  # and reviews and exports, by address
    COMMANDS = "3000/minute"  # by address; moves are not commands
    TALK = "20/10 seconds"  # by person


_WINDOWS = {rate: parse_many(rate.value) for rate in Rate}


class Rates:
    """Counts within this process."""

    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, rate: Rate, key: str) -> None:
        if self._enabled and not all(self._limiter.hit(window, rate.name, key) for window in _WINDOWS[rate]):
            raise too_many()

    def spent(self, rate: Rate, key: str) -> bool:
        return self._enabled and not all(self._limiter.test(window, rate.name, key) for window in _WINDOWS[rate])


def too_many() -> Refusal:
    return Refusal("too_many", "That was too many tries in a short time. Wait a minute and try again.")


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def spend(connection: HTTPConnection, rate: Rate, key: str | None = None) -> None:
    connection.app.state.rates.spend(rate, key or address_of(connection))
