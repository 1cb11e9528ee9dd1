"""Where things are drawn on the 1000 by 1000 board: a loop of spaces, round a ring of balls, round the spinner."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from app.games.layers import advice
from app.games.layers.board import BOARD, layer_of

# Templates reach the advice through here.
offer, verdict = advice.offer, advice.verdict

CENTER = 500
LOOP_REACH = 424  # from the centre to the middle of the loop's straight sides
CORNER_RADIUS = 150
RING_RADIUS = 246
SPINNER_RADIUS = 128


class Point(NamedTuple):
    x: int
    y: int


def around(radius: float, share: float, center: int = 0) -> Point:
    """The point that share of the way round a circle, clockwise from its top."""
    angle = math.tau * share
    return Point(round(center + radius * math.sin(angle)), round(center - radius * math.cos(angle)))


def _along_loop(share: float) -> Point:
    """Clockwise round a square with rounded corners, from the middle of its bottom side."""
    side, part = divmod(4 * share, 1)
    half, arc = LOOP_REACH - CORNER_RADIUS, CORNER_RADIUS * math.pi / 2
    walked = part * (2 * half + arc)
    turned = min(max(walked - half, 0), arc) / CORNER_RADIUS
    point = complex(
        -min(walked, half) - CORNER_RADIUS * math.sin(turned),
        half + CORNER_RADIUS * math.cos(turned) - max(walked - half - arc, 0),
    )
    point *= 1j ** int(side)
    return Point(round(CENTER + point.real), round(CENTER + point.imag))


SPACES = tuple(_along_loop(space / len(BOARD.spaces)) for space in range(len(BOARD.spaces)))
BALLS = tuple(around(RING_RADIUS, ball / BOARD.balls, CENTER) for ball in range(BOARD.balls))
SLOTS = {token: 100 * BOARD.layers.index(layer_of(token)) for token in BOARD.tokens}  # along a scorekeeper
NUMBERED_BALLS = tuple((ball, str(x), str(y)) for ball, (x, y) in enumerate(BALLS))  # as text, which renders faster

# How pieces that share a space stand round its middle, by how many they are.
_HUDDLES = (
    ((0, 0),),
    ((-36, 0), (36, 0)),
    ((0, -30), (-48, 20), (48, 20)),
    ((-34, -56), (46, -56), (-46, 22), (34, 22)),
)


def piece_at(positions: Sequence[int], seat: int) -> Point:
    space = positions[seat]
    right, down = _HUDDLES[positions.count(space) - 1][positions[:seat].count(space)]
    x, y = SPACES[space]
    # A huddle leans away from the board's edge, so that nobody is cut off.
    return Point(min(max(x + right, 52), 948), max(y + down, 54))


@lru_cache(maxsize=1024)
def piece_transforms(*positions: int) -> tuple[str, ...]:
    """For each seat. Pieces that share a space are drawn smaller."""
    return tuple(
        "translate({} {})".format(*piece_at(positions, seat)) + (" scale(.8)" if positions.count(space) > 1 else "")
        for seat, space in enumerate(positions)
    )
