"""One player's money, shelves, add-ons and markers, and what each clause does to them."""

from typing import NamedTuple

from app.games.gameshop.board import Board, Track

Dice = tuple[int, int]

SHELF = "shelf"
UNPAID_SETBACK = 2
CASH_SETBACK = 1
FIRST_BUYER_DISCOUNT = 1


class Collector(NamedTuple):
    money: int
    shelves: int
    addons: frozenset[str]
    markers: tuple[int, ...]  # in the order of the board's tracks


class Use(NamedTuple):
    """What one way of using the dice gives, before any limit."""

    track: Track | None
    steps: int
    dollars: int


def pay_upkeep(board: Board, collector: Collector) -> tuple[Collector, int]:
    """G2: the collector after paying, and how many shelves went unpaid."""
    money, unpaid = collector.money, 0
    for shelf in board.shelves[: collector.shelves]:
        if money >= shelf.upkeep:
            money -= shelf.upkeep
        else:
            unpaid += 1
    return Collector(money, collector.shelves, collector.addons, collector.markers), unpaid


def upkeep_due(board: Board, collector: Collector) -> int:
    return sum(shelf.upkeep for shelf in board.shelves[: collector.shelves])


def started_tracks(board: Board, collector: Collector) -> list[Track]:
    """G3, G7: only a marker above 0 can be moved back."""
    return [track for track in board.tracks.values() if collector.markers[track.index]]


def set_back(collector: Collector, track: Track, steps: int) -> Collector:
    return _placed(collector, track, max(0, collector.markers[track.index] - steps))


def uses(board: Board, dice: Dice) -> dict[str, Use]:
    """G5 to G7: each way to use these dice, by its action."""
    ways = {"cash": Use(None, 0, sum(dice))}
    for track in board.tracks.values():
        if track.die in dice:
            other = sum(dice) - track.die
            ways[f"collect:{track.colour}"] = Use(track, (other + 1) // 2, 0)
            ways[f"split:{track.colour}"] = Use(track, 1, other)
    return ways


def use_dice(board: Board, collector: Collector, use: Use) -> Collector:
    """G8, G9: a marker and the money each stop at their limit."""
    if track := use.track:
        space = collector.markers[track.index]
        limit = track.end if space > track.gate or free_shelves(board, collector) else track.gate
        collector = _placed(collector, track, min(space + use.steps, limit))
    money = min(collector.money + use.dollars, board.max_money)
    return Collector(money, collector.shelves, collector.addons, collector.markers)


def free_shelves(board: Board, collector: Collector) -> int:
    """G8: each marker beyond a gate takes up a shelf."""
    return collector.shelves - sum([collector.markers[track.index] > track.gate for track in board.tracks.values()])


def prices(board: Board, collector: Collector, rival: Collector) -> dict[str, int]:
    """G10, G11: what the collector still lacks, and its price."""
    wares = {
        name: addon.cost - (0 if name in rival.addons else FIRST_BUYER_DISCOUNT)
        for name, addon in board.addons.items()
        if name not in collector.addons
    }
    if collector.shelves < len(board.shelves):
        wares[SHELF] = board.shelves[collector.shelves].cost
    return wares


def buy(collector: Collector, ware: str, price: int) -> Collector:
    if ware == SHELF:
        return Collector(collector.money - price, collector.shelves + 1, collector.addons, collector.markers)
    return Collector(collector.money - price, collector.shelves, collector.addons | {ware}, collector.markers)


def sets_off_end(board: Board, collector: Collector) -> bool:
    """G12."""
    return len(collector.addons) == len(board.addons) or any(
        collector.markers[track.index] == track.end for track in board.tracks.values()
    )


def track_points(board: Board, collector: Collector) -> list[int]:
    """G13: what each track scores. Spare shelves go to the most valuable markers that stand on a gate."""
    points = [track.worth[collector.markers[track.index]] for track in board.tracks.values()]
    if on_gates := [track.index for track in board.tracks.values() if collector.markers[track.index] == track.gate]:
        on_gates.sort(key=points.__getitem__, reverse=True)
        for index in on_gates[free_shelves(board, collector) :]:
            points[index] = 0
    return points


def addon_points(board: Board, collector: Collector) -> int:
    return sum([board.addons[name].vp for name in collector.addons])


def score(board: Board, collector: Collector) -> int:
    return sum(track_points(board, collector)) + addon_points(board, collector)


def _placed(collector: Collector, track: Track, space: int) -> Collector:
    markers = list(collector.markers)
    markers[track.index] = space
    return Collector(collector.money, collector.shelves, collector.addons, tuple(markers))
