"""A game's course in a room: choosing it, starting, each step, take-backs, pauses and the end."""

import secrets
from dataclasses import replace

from app.games.game import AnyGame, BadOptions, Options
from app.games.registry import GAMES
from app.games.simulation import MAX_STEPS
from app.rooms import seating
from app.rooms.decks import Deck, built_in_deck, deck_of
from app.rooms.identifiers import new_code, new_id
from app.rooms.match import EndReason, Entry, Match, Setup, begin
from app.rooms.refusal import Refusal
from app.rooms.room import Room, tally_key
from app.rooms.viewer import Role, Viewer


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refusal("invalid", "There is no such game. Choose from: %(games)s.", games=", ".join(GAMES))
    return GAMES[name]


def empty_room(game_name: str | None) -> Room:
    return Room(code=new_code(), watch_id=new_id(), game_name=game_name)


def recoded(room: Room) -> Room:
    return replace(room, code=new_code(), watch_id=new_id())


def hosted_room(game_name: str | None, person: str, name: str, picture: str | None = None) -> Room:
    """A new room whose owner has no seat yet."""
    room, member = seating.admit(empty_room(game_name), person, name, picture)
    return replace(room, owner=member.id)


def deck_in_use(room: Room) -> Deck | None:
    quiz = seating.game_of(room).quiz
    return room.deck or built_in_deck(quiz) if quiz else None


def with_options(room: Room, given: Options) -> Room:
    """Adds to the next game's options. A quiz also takes `cards` and `topics`."""
    game, given = seating.game_of(room), dict(given)
    if game.quiz and "cards" in given:
        room = replace(room, deck=deck_of(given.pop("cards")), topics=())
    if (deck := deck_in_use(room)) and "topics" in given:
        topics, known = given.pop("topics"), deck.topics
        if not isinstance(topics, list) or any(topic not in known for topic in topics):
            raise Refusal("invalid", "Choose topics that the bank has.")
        room = replace(room, topics=tuple(dict.fromkeys(topics)))
    options = {**room.options, **given}
    checked = _checked_options(room, options, game.max_seats)
    return replace(room, options={key: value for key, value in checked.items() if key in options})


def with_game(room: Room, game: AnyGame) -> Room:
    """Seats that the new game has no room for are given up, bots' first."""
    seating.require_waiting(room)
    if game.id == room.game_name:
        return room
    staying = sorted(room.seats, key=lambda seat: seat.bot is not None)[: game.max_seats]
    changed = replace(room, game_name=game.id, options=dict(game.suggested), seats=())
    for seat in (seat for seat in room.seats if seat in staying):
        mover = seating.free_mover(changed, seat.mover % len(game.movers))
        changed = replace(changed, seats=(*changed.seats, seat._replace(mover=mover)))
    return changed


def start(room: Room, actor: str, now: float) -> Room:
    seating.require_waiting(room)
    game = seating.game_of(room)
    if len(room.seats) < game.min_seats:
        raise Refusal(
            "too_few", "This game needs %(least)s players. Invite a friend or add a bot.", least=game.min_seats
        )
    setup = Setup(
        id=new_id(),
        game=game,
        options=_checked_options(room, room.options, len(room.seats)),
        seed=secrets.token_hex(32),
        lineup=tuple(seat.id for seat in room.seats),
        movers=tuple(seat.mover for seat in room.seats),
        deck=deck_in_use(room),
        topics=room.topics if game.quiz else (),
        first_version=room.version + 1,
    )
    ends_at = now + 60 * room.rules.minute_limit if room.rules.minute_limit else None
    return _advanced(replace(room, ends_at=ends_at), begin(setup, actor, now), now)


def running(room: Room) -> Match:
    if room.match is None or room.match.turn is None:
        raise Refusal("not_playing", "No game is running.")
    return room.match


def act(room: Room, viewer: Viewer, version: int, action: str, now: float) -> Room:
    """A person's action. The order of these checks is part of the API."""
    if not viewer.removed:
        viewer.require(Role.AUDIENCE)
    if not viewer.member or not viewer.seats:
        raise Refusal("no_seat", "You have no seat in this game.")
    if version != room.version:
        raise Refusal("stale", "The game has moved on since you chose that.")
    match = running(room)
    if room.paused_at is not None:
        raise Refusal("paused", "The host has paused the game.")
    if room.gate == "answer_wait":
        raise Refusal("paused", "Wait a moment, so that everyone can answer.")
    if room.gate == "card_held":
        raise Refusal("paused", "The host is holding this card for discussion.")
    if match.turn not in viewer.seats or room.acting_member != viewer.member.id:
        raise Refusal("not_your_turn", "It is not your turn.")
    if action not in match.legal:
        raise Refusal("illegal", "That move is not allowed now.")
    return step(room, action, viewer.member.id, now)


def step(room: Room, action: str, actor: str, now: float) -> Room:
    """Every move comes through here: a person's, a bot's or a timer's."""
    before = running(room)
    match = before.step(action, room.version + 1, actor, now)
    room = _advanced(room, match, now)
    if match.turn is None:
        return room
    if match.entries >= MAX_STEPS:
        return end(room, "abandoned", actor, now)
    if 0 < room.rules.card_limit <= match.position.answers:
        return end(room, "limit", actor, now)
    if room.rules.hold_cards and match.position.answers > before.position.answers:
        return replace(room, gate="card_held")
    if room.rules.answer_wait and match.open_card is not None:
        return replace(room, gate="answer_wait")
    return room


def take_back(room: Room, steps: int, actor: str, now: float) -> Room:
    return _advanced(room, running(room).take_back(steps, room.version + 1, actor, now), now)


def end(room: Room, reason: EndReason, actor: str, now: float) -> Room:
    return _advanced(room, running(room).noting(Entry(room.version + 1, "end", actor, now, action=reason)), now)


def pause(room: Room, now: float) -> Room:
    running(room)
    return rest(room, now)


def rest(room: Room, now: float) -> Room:
    """Stops the room's clocks, whether a game is running or not."""
    return room if room.paused_at is not None else replace(room, paused_at=now)


def resume(room: Room, now: float) -> Room:
    """The clocks go on from where they stopped."""
    if room.paused_at is None:
        return room
    away = now - room.paused_at
    return replace(
        room, paused_at=None, since=min(now, room.since + away), ends_at=room.ends_at and room.ends_at + away
    )


def open_gate(room: Room, now: float) -> Room:
    return replace(room, gate=None, since=now) if room.gate else room


def clear_table(room: Room) -> Room:
    """Back to the waiting room after a game. Those who left lose the seats that bots were keeping."""
    if room.status == "playing":
        raise Refusal("started", "Finish or end this game first.")
    if room.match is None:
        return room
    host, room = room.host, replace(room, match=None)
    for member in room.members:
        room = seating.come_back(room, member) if member.state == "in" else seating.give_up_seats(room, member.id)
    return replace(room, host=host)


def _advanced(room: Room, match: Match, now: float) -> Room:
    requests = room.requests
    if requests.take_back or requests.stand_in:
        requests = requests._replace(take_back=None, stand_in=requests.stand_in if match.turn == room.turn else None)
    room = replace(room, match=match, version=room.version + 1, since=now, gate=None, requests=requests)
    if match.turn is not None:
        return room
    won = {tally_key(room.seats[seat]): room.wins(room.seats[seat]) + 1 for seat in match.winners or ()}
    return replace(room, tally={**room.tally, **won}, paused_at=None, ends_at=None)


def _checked_options(room: Room, options: Options, seats: int) -> Options:
    # A deck was checked when it was made, so one of its cards can stand for it.
    cards = {"cards": deck.cards[:1]} if (deck := deck_in_use(room)) else {}
    try:
        checked = seating.game_of(room).options({**options, **cards}, seats)
    except BadOptions as error:
        raise Refusal("invalid", "Those options won't do: %(cause)s.", cause=str(error)) from None
    return {key: value for key, value in checked.items() if key != "cards"}
