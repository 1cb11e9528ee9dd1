"""Where things are drawn, on a board 1000 units square: one street, wound into a spiral."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from app.games.retail.bank import built_in_questions
from app.games.retail.board import BOARD

# The street's two ends and its bends, each with the radius that rounds it.
BENDS = (
    (84, 926, 0),
    (926, 926, 215),
    (926, 74, 215),
    (74, 74, 215),
    (74, 785, 190),
    (785, 785, 105),
    (785, 215, 105),
    (215, 215, 105),
    (215, 644, 90),
    (644, 644, 0),
)
GOODS = ("t-shirt", "books", "bouquet", "hot-beverage", "high-heeled-shoe", "gem-stone")  # in the shops' windows
SIGHTS = ("tulip", "bicycle", "potted-plant", "dog", "balloon", "soft-ice-cream", "sunflower", "bird", "pretzel")
SCENERY = (  # icon, size, x, y
    ("deciduous-tree", 84, 50, 52),
    ("deciduous-tree", 84, 950, 52),
    ("fountain", 70, 48, 822),
    ("cherry-blossom", 30, 112, 18),
    ("cherry-blossom", 30, 888, 18),
    ("deciduous-tree", 76, 344, 330),
    ("deciduous-tree", 76, 660, 330),
)
LETTERS = "ABCDEFGHIJ"  # of a card's choices


class Spot(NamedTuple):
    x: int
    y: int
    heading: int  # of the street, in degrees


class Piece(NamedTuple):
    seat: int
    transform: str


def _centre_line() -> Iterator[complex]:
    """Points along the street, close together in the bends."""
    corners = [complex(x, y) for x, y, _ in BENDS]
    yield corners[0]
    for before, corner, after, (*_, radius) in zip(corners, corners[1:], corners[2:], BENDS[1:], strict=False):
        into, out = (corner - before) / abs(corner - before), (after - corner) / abs(after - corner)
        centre = corner + (out - into) * radius
        for degrees in range(0, 91, 5):
            yield centre + (into * math.sin(math.radians(degrees)) - out * math.cos(math.radians(degrees))) * radius
    yield corners[-1]


def _spread(line: Sequence[complex], count: int) -> Iterator[Spot]:
    """So many spots at equal distances, from one end of the line to the other."""
    legs = list(pairwise(line))
    reached = list(accumulate(abs(end - start) for start, end in legs))
    for number in range(count):
        distance = reached[-1] * (number / (count - 1))
        (start, end), so_far = next(leg for leg in zip(legs, reached, strict=True) if leg[1] >= distance)
        way = (end - start) / abs(end - start)
        point = end - way * (so_far - distance)
        yield Spot(round(point.real), round(point.imag), round(math.degrees(math.atan2(way.imag, way.real))))


_LINE = list(_centre_line())
STREET = "M" + " ".join(f"{point.real:.0f} {point.imag:.0f}" for point in _LINE)
_HALF_STEPS = tuple(_spread(_LINE, 2 * BOARD.finish + 1))
SPOTS = _HALF_STEPS[::2]
ARROWS = _HALF_STEPS[1::2]


def card_language(question: str, page_language: str) -> str:
    """The built-in bank is English. Nothing says what a host's own bank is in, so it is taken to be the reader's."""
    return "en" if question in built_in_questions() else page_language


def pieces(positions: Sequence[int], turn: int | None) -> list[Piece]:
    """Pieces that share a space stand in a ring. The seat to act comes last, so that it is drawn on top."""
    placed = []
    for seat, space in enumerate(positions):
        x, y, _ = SPOTS[space]
        crowd = positions.count(space)
        if crowd == 1:
            placed.append(Piece(seat, f"translate({x} {y})"))
            continue
        radius, scale = 20 + 4 * crowd, 0.88 - 0.04 * crowd
        angle = math.tau * positions[:seat].count(space) / crowd
        margin = radius + 50 * scale  # a ring at the board's edge moves in, to stay whole
        x, y = (round(min(max(along, margin), 1000 - margin)) for along in (x, y))
        ring = f"{x - radius * math.cos(angle):.0f} {y - radius * math.sin(angle):.0f}"
        placed.append(Piece(seat, f"translate({ring})scale({scale:.2})"))
    return sorted(placed, key=lambda piece: piece.seat == turn)
