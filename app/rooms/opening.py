"""The ways that a room comes to be."""

from dataclasses import replace

from app.games.game import Level, Options
from app.games.registry import GAMES
from app.rooms import listings, play, seating
from app.rooms.hub import Hub
from app.rooms.match import BOT
from app.rooms.room import HouseRules, Room
from app.store import reads


async def open_room(
    hub: Hub,
    person: str,
    game: str,
    name: str,
    picture: str | None = None,
    mover: int | None = None,
    public: bool = False,
    play_too: bool = True,
    options: Options | None = None,
) -> Room:
    """Without `options`, the room begins with those that the game suggests."""
    if public:
        hub.require_public_rooms()
    room = _hosted(person, game, name, picture, options)
    room = replace(room, rules=HouseRules(public=public))
    if play_too:
        room = seating.add_seat(room, (room.members[0].id,), mover)
    return (await hub.create(room)).room


async def play_now(hub: Hub, person: str, game: str, name: str, level: Level) -> Room:
    room = _hosted(person, game, name, None, None)
    host = room.members[0].id
    room = _with_bots(seating.add_seat(room, (host,)), level)
    return (await hub.create(play.start(room, host, hub.clock()))).room


async def something_to_watch(hub: Hub) -> str:
    """The watch id of a live public game, or else of the bots who play while someone looks."""
    for listing in await listings.public_rooms(hub):
        if listing.status == "playing":
            return listing.watch_id
    async with hub.database.reading() as connection:
        code = await reads.exhibition(connection)
    if code:
        return (await hub.open(code)).room.watch_id
    game = next(iter(GAMES.values()))
    room = replace(play.empty_room(game.id), exhibition=True, options=dict(game.suggested))
    return (await hub.create(play.start(_with_bots(room, "normal"), BOT, hub.clock()))).room.watch_id


def _hosted(person: str, game: str, name: str, picture: str | None, options: Options | None) -> Room:
    suggested = play.game_named(game).suggested
    return play.with_options(play.hosted_room(game, person, name, picture), suggested if options is None else options)


def _with_bots(room: Room, level: Level) -> Room:
    while len(room.seats) < max(2, seating.game_of(room).min_seats):
        room = seating.add_bot(room, level)
    return room
