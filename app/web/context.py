"""What routes ask of a request: the hub, the caller, and the room that they named."""

from collections.abc import Awaitable
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.rooms.commands.base import Command, Reply
from app.rooms.commands.talking import Say
from app.rooms.hub import Hub
from app.rooms.live import LiveRoom
from app.rooms.refusal import Refusal
from app.rooms.viewer import Caller
from app.web.addresses import invitation_origin, reachable_by_others
from app.web.identity import caller_of
from app.web.rates import Rate, address_of, spend, too_many

__all__ = [
    "CallerOf",
    "HubOf",
    "find_room",
    "find_watched",
    "hub_of",
    "invitation_origin",
    "reachable_by_others",
    "run_command",
]


def hub_of(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


# Async, or FastAPI would run each in a thread.
async def _hub(connection: HTTPConnection) -> Hub:
    return hub_of(connection)


async def _caller(connection: HTTPConnection) -> Caller:
    return caller_of(connection)


HubOf = Annotated[Hub, Depends(_hub)]
CallerOf = Annotated[Caller, Depends(_caller)]


async def find_room(connection: HTTPConnection, code: str, to_change: bool = False) -> LiveRoom:
    """A change checks the room's row itself, so `to_change` spares the read."""
    hub = hub_of(connection)
    return await _counting_guesses(connection, hub.open(code) if to_change else hub.fresh(code))


async def find_watched(connection: HTTPConnection, watch_id: str) -> LiveRoom:
    async def watched() -> LiveRoom:
        hub = hub_of(connection)
        return await hub.fresh(await hub.code_for_watch_id(watch_id))

    return await _counting_guesses(connection, watched())


async def run_command(connection: HTTPConnection, code: str, caller: Caller, command: Command) -> Reply:
    spend(connection, Rate.COMMANDS)
    if isinstance(command, Say):
        spend(connection, Rate.TALK, caller.person)
    return await command.run(hub_of(connection), code, caller)


async def _counting_guesses(connection: HTTPConnection, finding: Awaitable[LiveRoom]) -> LiveRoom:
    try:
        live = await finding
    except Refusal as refusal:
        if refusal.word == "not_found":
            spend(connection, Rate.WRONG_CODES)
        raise
    # Past the limit a right guess must look like a wrong one, but those already in the room play on.
    guessing = connection.app.state.rates.spent(Rate.WRONG_CODES, address_of(connection))
    if guessing and not live.room.member_for(caller_of(connection).person):
        raise too_many()
    return live
