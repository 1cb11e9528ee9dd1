"""The course of a game: upkeep, dice and expand, turn by turn, until the end is set off or the shop closes."""

from dataclasses import dataclass, replace
from typing import Literal

from app.games.chance import Chance
from app.games.game import Event, Options, first_seat
from app.games.gameshop.board import FACES, Board
from app.games.gameshop.collector import (
    CASH_SETBACK,
    SHELF,
    UNPAID_SETBACK,
    Collector,
    Dice,
    Use,
    buy,
    pay_upkeep,
    prices,
    score,
    set_back,
    sets_off_end,
    started_tracks,
    use_dice,
    uses,
)

Phase = Literal["offer", "penalty", "roll", "dice", "push", "expand", "over"]

REROLLS = 2
THROWS = {"roll": (0, 1), "reroll:0": (0,), "reroll:1": (1,), "reroll:both": (0, 1)}


@dataclass(frozen=True, slots=True)
class State:
    board: Board
    players: tuple[Collector, ...]
    first: int
    active: int  # whose turn it is, even while the opponent pushes back
    phase: Phase = "roll"
    round: int = 1
    dice: Dice | None = None
    rerolls: int = 0
    unpaid: int = 0  # shelves whose penalty is still to be taken
    bought: tuple[str, ...] = ()  # this turn
    final: int | None = None

    @property
    def collector(self) -> Collector:
        return self.players[self.active]

    @property
    def opponent(self) -> int:
        return 1 - self.active


def options(given: Options, seats: int) -> Options:
    return {"first": first_seat(given, seats)}


def setup(board: Board, seats: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
    newcomer = Collector(board.start_money, 1, frozenset(), (0,) * len(board.tracks))
    return State(board, (newcomer,) * seats, first=options["first"], active=options["first"]), []


def turn(state: State) -> int | None:
    if state.phase == "over":
        return None
    return state.opponent if state.phase == "push" else state.active


def legal(state: State) -> list[str]:
    match state.phase:
        case "offer":
            return ["decline", "play"]
        case "penalty" | "push":
            return sorted(f"back:{track.colour}" for track in started_tracks(state.board, state.collector))
        case "roll":
            return ["roll"]
        case "dice" if state.dice:
            rerolls = ["reroll:0", "reroll:1", "reroll:both"] if state.rerolls else []
            return sorted([*uses(state.board, state.dice), *rerolls])
        case "expand":
            return [*sorted(f"buy:{ware}" for ware in affordable(state)), "end"]
    return []


def winners(state: State) -> list[int] | None:
    if state.phase != "over":
        return None
    scores = [score(state.board, collector) for collector in state.players]
    return [seat for seat, points in enumerate(scores) if points == max(scores)]


def affordable(state: State) -> dict[str, int]:
    """G10: one shelf and one add-on a turn."""
    kinds_bought = {ware == SHELF for ware in state.bought}
    return {
        ware: price
        for ware, price in prices(state.board, state.collector, state.players[state.opponent]).items()
        if price <= state.collector.money and (ware == SHELF) not in kinds_bought
    }


def setback(state: State) -> int:
    """How far `back` moves a marker."""
    return CASH_SETBACK if state.phase == "push" else UNPAID_SETBACK


def apply(state: State, action: str, chance: Chance) -> tuple[State, list[Event]]:
    events: list[Event] = []
    match action.split(":"):
        case ["roll" | "reroll", *_]:
            state = _throw(state, THROWS[action], chance, events)
        case ["back", colour]:
            state = _move_back(state, colour, events)
        case ["buy", ware]:
            state = _buy(state, ware, events)
        case ["end"]:
            state = _end_turn(state, events)
        case ["play"]:
            events.append({"type": "play", "seat": state.active})
            state = _upkeep(state, events)
        case ["decline"]:
            events.append({"type": "decline", "seat": state.active})
            state = replace(state, phase="over")
        case _:
            assert state.dice
            state = _use(state, uses(state.board, state.dice)[action], events)
    return state, events


def _throw(state: State, thrown: tuple[int, ...], chance: Chance, events: list[Event]) -> State:
    faces = list(state.dice or (0, 0))
    for die in thrown:
        faces[die] = chance.roll(len(FACES))
    events.append(
        {"type": "reroll" if state.dice else "roll", "seat": state.active, "dice": faces, "thrown": [*thrown]}
    )
    return replace(state, phase="dice", dice=(faces[0], faces[1]), rerolls=state.rerolls - 1 if state.dice else REROLLS)


def _use(state: State, use: Use, events: list[Event]) -> State:
    before, after = state.collector, use_dice(state.board, state.collector, use)
    if track := use.track:
        spaces = {"from": before.markers[track.index], "to": after.markers[track.index]}
        events.append({"type": "advance", "seat": state.active, "colour": track.colour, **spaces})
    if use.dollars:
        events.append({"type": "earn", "seat": state.active, "dollars": after.money - before.money})
    state = _changed(replace(state, rerolls=0), after, events)
    if use.track is None and any(after.markers):
        return replace(state, phase="push")
    return _expand(state, events)


def _move_back(state: State, colour: str, events: list[Event]) -> State:
    track, pushed = state.board.tracks[colour], state.phase == "push"
    after = set_back(state.collector, track, setback(state))
    spaces = {"from": state.collector.markers[track.index], "to": after.markers[track.index]}
    events.append({"type": "pushed" if pushed else "slip", "seat": state.active, "colour": colour, **spaces})
    state = _changed(state, after, events)
    return _expand(state, events) if pushed else _penalise(state, state.unpaid - 1)


def _buy(state: State, ware: str, events: list[Event]) -> State:
    price = affordable(state)[ware]
    events.append({"type": "buy", "seat": state.active, "ware": ware, "dollars": price})
    state = _changed(replace(state, bought=(*state.bought, ware)), buy(state.collector, ware, price), events)
    return _expand(state, events)


def _changed(state: State, collector: Collector, events: list[Event]) -> State:
    """The state with the active player's new holdings, which may set off the end (G12)."""
    players = tuple(collector if seat == state.active else old for seat, old in enumerate(state.players))
    if state.final is None and sets_off_end(state.board, collector):
        events.append({"type": "last_call", "seat": state.active})
        return replace(state, players=players, final=state.opponent)
    return replace(state, players=players)


def _expand(state: State, events: list[Event]) -> State:
    return replace(state, phase="expand") if affordable(state) else _end_turn(state, events)


def _end_turn(state: State, events: list[Event]) -> State:
    state = replace(state, dice=None, bought=())
    if state.final == state.active:
        return replace(state, phase="over")
    new_round = state.opponent == state.first
    if new_round and state.round == state.board.rounds and state.final is None:
        events.append({"type": "closed"})
        return replace(state, phase="over")
    state = replace(state, active=state.opponent, round=state.round + new_round)
    if state.final is not None:
        return replace(state, phase="offer")
    if new_round and state.round == state.board.rounds:
        events.append({"type": "last_round"})
    return _upkeep(state, events)


def _upkeep(state: State, events: list[Event]) -> State:
    if state.round == 1:
        return replace(state, phase="roll")
    after, unpaid = pay_upkeep(state.board, state.collector)
    paid = state.collector.money - after.money
    events.append({"type": "upkeep", "seat": state.active, "dollars": paid, "unpaid": unpaid})
    return _penalise(_changed(state, after, events), unpaid)


def _penalise(state: State, unpaid: int) -> State:
    """G3: with every marker on 0, what is left of the penalty lapses."""
    if unpaid and any(state.collector.markers):
        return replace(state, phase="penalty", unpaid=unpaid)
    return replace(state, phase="roll", unpaid=0)
