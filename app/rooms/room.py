"""A room as an immutable value. Every change makes a new one, which is shown only once it is committed."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from app.games.game import AnyGame, Level, Options
from app.games.registry import GAMES
from app.rooms.decks import Deck
from app.rooms.match import Match

Status = Literal["waiting", "playing", "finished"]


class Member(NamedTuple):
    """A person under the name that they use in this room. One who has gone stays, for finished games' sake."""

    id: str
    person: str
    name: str
    picture: str | None = None
    state: Literal["in", "left", "removed"] = "in"


class Seat(NamedTuple):
    id: str
    mover: int
    holders: tuple[str, ...] = ()  # members' ids: several make a team
    name: str | None = None  # its own: a bot's, a team's, or that of a second player on one device
    bot: Level | None = None  # with holders, the bot is only keeping their seat warm


class HouseRules(NamedTuple):
    public: bool = False
    locked: bool = False  # to new members
    spectators: bool = True
    chat: bool = False  # free text
    spectator_chat: bool = False  # whether spectators read it
    hints: bool = True
    timer: int = 0  # seconds for each action; 0 is off
    answer_wait: int = 0  # seconds before the acting seat may answer a card
    hold_cards: bool = False  # an answered card waits for the host
    card_limit: int = 0
    minute_limit: int = 0


class TakeBack(NamedTuple):
    member: str
    steps: int
    awaiting: tuple[str, ...]  # ids of the seats that have yet to agree
    at: float


class Claim(NamedTuple):
    """Someone who lost their cookie asks to be this member again."""

    id: str
    person: str
    member: str


class MoveOffer(NamedTuple):
    """A one-time link that makes another device this member."""

    secret_digest: str
    member: str
    expires_at: float


class Requests(NamedTuple):
    take_back: TakeBack | None = None
    claims: tuple[Claim, ...] = ()
    moves: tuple[MoveOffer, ...] = ()
    stand_in: str | None = None  # the teammate who plays this turn out of rotation


@dataclass(frozen=True, slots=True, kw_only=True)
class Room:
    """From a start until *Play again*, `seats` are the match's, in its order."""

    code: str
    watch_id: str
    game_name: str | None  # the game's id in the registry; None for a class
    parent: str | None = None  # the class that this room is a table of
    exhibition: bool = False  # bots playing for whoever looks
    version: int = 0
    revision: int = 0
    owner: str | None = None
    host: str | None = None
    members: tuple[Member, ...] = ()
    seats: tuple[Seat, ...] = ()
    barred: tuple[str, ...] = ()  # removed visitors who never became members
    rules: HouseRules = field(default_factory=HouseRules)
    options: Options = field(default_factory=dict)  # for the next game, without its cards; a class's `Lesson`
    deck: Deck | None = None  # None is the game's built-in bank
    topics: tuple[str, ...] = ()
    requests: Requests = field(default_factory=Requests)
    tally: dict[str, int] = field(default_factory=dict)  # the evening's wins, by `tally_key`
    match: Match | None = None
    since: float = 0  # when the wait for the next action began
    gate: Literal["answer_wait", "card_held"] | None = None
    paused_at: float | None = None
    ends_at: float | None = None

    @property
    def game(self) -> AnyGame | None:
        return self.match.game if self.match else GAMES.get(self.game_name or "")

    @property
    def in_class(self) -> bool:
        """Whether it is a class, or one of a class's tables."""
        return self.game_name is None or self.parent is not None

    @property
    def status(self) -> Status:
        if self.match is None:
            return "waiting"
        return "finished" if self.match.turn is None else "playing"

    @property
    def turn(self) -> int | None:
        return self.match.turn if self.match else None

    @property
    def halted(self) -> bool:
        return self.paused_at is not None or self.gate is not None

    @property
    def present_members(self) -> list[Member]:
        """Those who have not left or been removed, connected or not."""
        return [member for member in self.members if member.state == "in"]

    @property
    def seated(self) -> set[str]:
        """The ids of the members who hold a seat."""
        return {holder for seat in self.seats for holder in seat.holders}

    @property
    def acting_member(self) -> str | None:
        """Who is to act for the seat whose move it is; None if a bot is."""
        if self.match is None or (turn := self.match.turn) is None or (seat := self.seats[turn]).bot:
            return None
        if self.requests.stand_in in seat.holders:
            return self.requests.stand_in
        return seat.holders[self.match.position.turns[turn] % len(seat.holders)]

    def member(self, member_id: str | None) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def member_for(self, person: str | None) -> Member | None:
        return next((member for member in self.members if member.person == person), None)

    def seat_name(self, seat: Seat) -> str:
        return seat.name or ", ".join(member.name for member in self.members if member.id in seat.holders)

    def wins(self, seat: Seat) -> int:
        return self.tally.get(tally_key(seat), 0)


def tally_key(seat: Seat) -> str:
    """A player's wins follow them when they stand up and sit down again."""
    return seat.id if seat.name else seat.holders[0]
