"""A bot's guess at what a collection will be worth, in VP, when the game ends."""

from functools import cache, lru_cache
from itertools import pairwise

from app.games.gameshop.board import Board, Track
from app.games.gameshop.collector import Collector, free_shelves, pay_upkeep, score, upkeep_due

STEPS_A_TURN = 2.0
TURNS_AN_ADDON = 2
LONG_GAME = 4  # with this many turns left, promise counts in full
VP_A_DOLLAR = 0.3
VP_AN_UNPAID_SHELF = 2.0
VP_A_FREE_SHELF = 1.5
VP_A_LEADING_STEP = 0.1
SHELFLESS_SHARE = 0.4


def turns_left(board: Board, collector: Collector) -> int:
    """About how soon this collector could set off the end."""
    steps = min(track.end - collector.markers[track.index] for track in board.tracks.values())
    addons = len(board.addons) - len(collector.addons)
    return max(1, min(round(steps / STEPS_A_TURN), addons * TURNS_AN_ADDON))


@lru_cache(maxsize=4096)
def prospects(board: Board, collector: Collector, turns: int) -> float:
    """The score, plus the promise of money, spare shelves and steps towards a medal, less the upkeep to come."""
    promise = min(1.0, turns / LONG_GAME)
    tracks = sorted(
        ((collector.markers[track.index] > track.gate, _slope(track)[collector.markers[track.index]]))
        for track in board.tracks.values()
    )
    shelfless = len(tracks) - collector.shelves
    stock = sum(vp * SHELFLESS_SHARE if place < shelfless else vp for place, (_, vp) in enumerate(tracks))
    stock += sum(board.addons[name].vp for name in collector.addons)
    stock += VP_A_DOLLAR * (collector.money - turns * upkeep_due(board, collector))
    stock += VP_A_FREE_SHELF * min(1, free_shelves(board, collector)) + VP_A_LEADING_STEP * max(collector.markers)
    penalty = VP_AN_UNPAID_SHELF * pay_upkeep(board, collector)[1]
    return (1 - promise) * score(board, collector) + promise * stock - penalty


@cache
def _slope(track: Track) -> list[float]:
    """For each space, its VP if they rose evenly from medal to medal."""
    worth = [0.0]
    for (start, low), (stop, high) in pairwise([(0, 0), *track.medals.items()]):
        worth += [low + (high - low) * step / (stop - start) for step in range(1, stop - start + 1)]
    return worth
