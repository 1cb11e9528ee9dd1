"""Bots play each other, knowing exactly what they would know in a room."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from app.games.chance import SeededChance
from app.games.game import AnyGame, Level, Options, Sight, answer_key

MAX_STEPS = 10_000  # a game that gets this far ends as abandoned, here and in a room


@dataclass
class Results:
    wins: list[float]  # for each bot; a shared win counts as a fraction
    games: int = 0
    steps: int = 0
    longest: int = 0
    unfinished: int = 0
    first_player_wins: float = 0
    slowest_decision: float = 0  # seconds of CPU


def simulate(game: AnyGame, levels: Sequence[Level], games: int, seed: str, options: Options) -> Results:
    results = Results(wins=[0.0] * len(levels))
    if game.quiz:
        options = {"cards": game.quiz.built_in(), **options}
    options = game.options(options, len(levels))
    for number in range(games):
        # The bots move round the table, so that they take turns to begin.
        bots = [(seat + number) % len(levels) for seat in range(len(levels))]
        winners = _play(game, [levels[bot] for bot in bots], options, f"{seed}:{number}", results)
        for seat in winners:
            results.wins[bots[seat]] += 1 / len(winners)
    return results


def _play(game: AnyGame, levels: list[Level], options: Options, seed: str, results: Results) -> list[int]:
    dice, whims = SeededChance(seed), SeededChance(seed, "bots")
    state, events = game.setup(len(levels), options, dice)
    first = game.turn(state)
    memories: list[Any] = [None] * len(levels)
    steps = 0
    while (seat := game.turn(state)) is not None and steps < MAX_STEPS:
        if game.remember:
            memories = [game.remember(old, who, events, game.view(state, who)) for who, old in enumerate(memories)]
        sight = Sight(seat, game.view(state, seat), game.legal(state), memories[seat], answer_key(game, options, state))
        began = time.thread_time()
        action = game.choose(levels[seat], sight, whims)
        results.slowest_decision = max(results.slowest_decision, time.thread_time() - began)
        if action not in sight.legal:
            raise RuntimeError(f"the {levels[seat]} bot chose {action!r}, which is not legal")
        state, events = game.apply(state, action, dice)
        steps += 1
    winners = game.winners(state) or []
    results.games += 1
    results.steps += steps
    results.longest = max(results.longest, steps)
    results.unfinished += not winners
    results.first_player_wins += 1 / len(winners) if first in winners else 0
    return winners
