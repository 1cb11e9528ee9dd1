"""Queue Jumper, a whole game in small: roll or shuffle forward, and be first to the till."""

from dataclasses import dataclass, replace

from app.games.game import Game, Mover, Standing, first_seat

TILL = 10


@dataclass(frozen=True)
class State:
    places: tuple[int, ...]
    player: int


def winners(state):
    return [seat for seat, place in enumerate(state.places) if place == TILL] or None


def apply(state, action, chance):
    steps = chance.roll(3) if action == "roll" else 1
    places = list(state.places)
    places[state.player] = min(TILL, places[state.player] + steps)
    moved = replace(state, places=tuple(places), player=(state.player + 1) % len(places))
    return moved, [{"type": "moved", "seat": state.player, "steps": steps}]


GAME = Game(
    id="queue",
    name="Queue Jumper",
    min_seats=2,
    max_seats=3,
    movers=(Mover("Fox", "fox"), Mover("Frog", "frog"), Mover("Owl", "owl")),
    board={"till": TILL},
    options=lambda given, seats: {"first": first_seat(given, seats)},
    setup=lambda seats, options, chance: (State((0,) * seats, options["first"]), []),
    turn=lambda state: None if winners(state) else state.player,
    legal=lambda state: [] if winners(state) else ["roll", "shuffle"],
    apply=apply,
    view=lambda state, seat: {"places": list(state.places)},
    winners=winners,
    standings=lambda state: [Standing(place, 100 * place // TILL, place) for place in state.places],
    choose=lambda level, sight, chance: "shuffle" if level == "easy" else "roll",
)
