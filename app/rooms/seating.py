"""Who is in a room and where they sit. Each function returns the changed room, or refuses."""

from collections.abc import Iterable
from dataclasses import replace

from app.games.game import AnyGame, Level
from app.rooms.identifiers import new_id
from app.rooms.names import BOT_NAMES, PICTURES, check_name, distinct
from app.rooms.refusal import Refusal
from app.rooms.room import Member, Room, Seat

MAX_MEMBERS = 100  # in the room at once
MAX_MEMBERS_EVER = 500
MAX_LEARNERS = 60
STAND_IN_LEVEL: Level = "normal"


def game_of(room: Room) -> AnyGame:
    if room.game is None:
        raise Refusal("conflict", "This room has no game of its own.")
    return room.game


def require_waiting(room: Room) -> None:
    if room.match:
        raise Refusal("started", "The game has already started.")


def require_no_class(room: Room) -> None:
    if room.in_class:
        raise Refusal("forbidden", "That can't be done in a class: the trainer arranges it from the class's page.")


def seat_at(room: Room, number: int) -> Seat:
    if not 0 <= number < len(room.seats):
        raise Refusal("invalid", "There is no such seat.")
    return room.seats[number]


def member_with_id(room: Room, member_id: str) -> Member:
    member = room.member(member_id)
    if member is None or member.state == "removed":
        raise Refusal("invalid", "That person is not in this room.")
    return member


def free_name(room: Room, typed: str, picture: str | None = None, but: str | None = None) -> str:
    """A checked name that no member or seat here has, `but` for the one with that id."""
    if picture is not None and picture not in PICTURES:
        raise Refusal("invalid", "That is not one of the pictures.")
    name = check_name(PICTURES[picture] if picture and not typed.strip() else typed)
    holders = room.seated
    members = [member for member in room.members if member.state == "in" or member.id in holders]
    named = {member.id: member.name for member in members} | {seat.id: seat.name for seat in room.seats if seat.name}
    return distinct(name, [taken for whose, taken in named.items() if whose != but])


def with_member(room: Room, member: Member) -> Room:
    if room.member(member.id):
        return replace(room, members=tuple(member if old.id == member.id else old for old in room.members))
    return replace(room, members=(*room.members, member))


def with_seat(room: Room, seat: Seat) -> Room:
    return replace(room, seats=tuple(seat if old.id == seat.id else old for old in room.seats))


def with_seats(room: Room, seats: Iterable[Seat]) -> Room:
    """Whoever was to begin still does, wherever they now sit."""
    seats, options = tuple(seats), dict(room.options)
    if options.get("first") in range(len(room.seats)):
        beginner = room.seats[options.pop("first")].id
        if beginner in (ids := [seat.id for seat in seats]):
            options["first"] = ids.index(beginner)
    return replace(room, seats=seats, options=options)


def admit(room: Room, person: str, name: str, picture: str | None = None) -> tuple[Room, Member]:
    """Makes the person a member, unless they are one."""
    known = room.member_for(person)
    if known and known.state == "in":
        return room, known
    if room.rules.locked and not (known and known.id == room.owner):
        raise Refusal("locked", "The host has locked this room.")
    if len(room.present_members) >= MAX_MEMBERS or (not known and len(room.members) >= MAX_MEMBERS_EVER):
        raise Refusal("full", "This room is full. You can still watch.")
    member_id = known.id if known else new_id()
    member = Member(member_id, person, free_name(room, name, picture, but=member_id), picture)
    room = with_member(room, member)
    return replace(room, host=room.host or member.id), member


def enrol(room: Room, person: str, name: str, picture: str | None = None) -> Room:
    """Makes the person a learner in a class. One who had left comes back under their old name."""
    known = room.member_for(person)
    if known and known.state == "in":
        return room
    if sum(member.id != room.owner for member in room.present_members) >= MAX_LEARNERS:
        raise Refusal("full", "This class is full: it has %(most)s learners.", most=MAX_LEARNERS)
    if known:
        return come_back(room, known._replace(name=free_name(room, known.name, but=known.id)))
    return admit(room, person, name, picture)[0]


def free_mover(room: Room, wanted: int | None = None) -> int:
    """The wanted mover or, if someone was quicker, the first that is free."""
    movers = range(len(game_of(room).movers))
    if wanted is not None and wanted not in movers:
        raise Refusal("invalid", "There is no such mover.")
    free = [mover for mover in movers if all(seat.mover != mover for seat in room.seats)]
    return wanted if wanted is not None and wanted in free else free[0]


def require_free_seat(room: Room) -> None:
    require_waiting(room)
    if len(room.seats) >= game_of(room).max_seats:
        raise Refusal("full", "This room is full. You can still watch.")


def add_seat(room: Room, holders: tuple[str, ...], mover: int | None = None, name: str | None = None) -> Room:
    require_free_seat(room)
    return replace(room, seats=(*room.seats, Seat(new_id(), free_mover(room, mover), holders, name)))


def add_bot(room: Room, level: Level) -> Room:
    require_free_seat(room)
    return replace(room, seats=(*room.seats, Seat(new_id(), free_mover(room), (), _bot_name(room), level)))


def leave(room: Room, member: Member) -> Room:
    """During a game a bot keeps their seats for them."""
    return _without(room, member._replace(state="left"), keep_seats=True)


def remove(room: Room, member: Member) -> Room:
    return _without(room, member._replace(state="removed"), keep_seats=False)


def come_back(room: Room, member: Member) -> Room:
    room = with_member(room, member._replace(state="in"))
    seats = tuple(seat._replace(bot=None) if member.id in seat.holders else seat for seat in room.seats)
    return replace(room, seats=seats, host=member.id if member.id == room.owner else room.host or member.id)


def give_up_seats(room: Room, member_id: str, keep_seats: bool = False) -> Room:
    seats = []
    for seat in room.seats:
        others = tuple(holder for holder in seat.holders if holder != member_id)
        if member_id not in seat.holders:
            seats.append(seat)
        elif others:
            seats.append(seat._replace(holders=others))
        elif room.match and keep_seats:
            seats.append(seat._replace(bot=seat.bot or STAND_IN_LEVEL))
        elif room.match:
            name = _bot_name(replace(room, seats=(*room.seats, *seats)))
            seats.append(seat._replace(holders=(), name=name, bot=seat.bot or STAND_IN_LEVEL))
    return with_seats(room, seats)


def rebind(room: Room, member: Member, person: str) -> Room:
    """Makes another device this member. The old device becomes a stranger."""
    if (other := room.member_for(person)) and other.id != member.id:
        if other.id == room.owner or any(other.id in seat.holders for seat in room.seats):
            raise Refusal("conflict", "This device already has a place of its own in the room.")
        room = leave(room, other._replace(person=f"gone:{other.id}"))
    room = come_back(room, member._replace(person=person))
    requests = room.requests._replace(
        claims=tuple(claim for claim in room.requests.claims if member.id != claim.member and person != claim.person),
        moves=tuple(move for move in room.requests.moves if move.member != member.id),
    )
    return replace(room, requests=requests)


def _without(room: Room, gone: Member, keep_seats: bool) -> Room:
    room = give_up_seats(with_member(room, gone), gone.id, keep_seats)
    requests = room.requests._replace(
        take_back=None,
        claims=tuple(claim for claim in room.requests.claims if claim.member != gone.id),
        moves=tuple(move for move in room.requests.moves if move.member != gone.id),
    )
    return replace(
        room, requests=requests, host=next_host(room, room.present_members) if room.host == gone.id else room.host
    )


def next_host(room: Room, candidates: list[Member]) -> str | None:
    """The owner, else the longest-standing player, else the longest-standing spectator."""
    seated = room.seated
    ranked = sorted(candidates, key=lambda member: (member.id != room.owner, member.id not in seated))
    return ranked[0].id if ranked else None


def _bot_name(room: Room) -> str:
    taken = {seat.name for seat in room.seats}
    return free_name(room, next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0]))
