"""What the cards print: tracks, shelves and add-ons."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

FACES = range(1, 7)


@dataclass(frozen=True, eq=False)
class Track:
    index: int
    colour: str
    die: int
    medals: dict[int, int]  # space to VP
    gate: int
    end: int
    worth: tuple[int, ...]  # for each space, the highest VP reached or passed


@dataclass(frozen=True)
class Shelf:
    cost: int
    upkeep: int


@dataclass(frozen=True)
class Addon:
    cost: int
    vp: int


@dataclass(frozen=True, eq=False)
class Board:
    start_money: int
    max_money: int
    rounds: int
    tracks: dict[str, Track]
    shelves: tuple[Shelf, ...]
    addons: dict[str, Addon]


def read_board(path: Path) -> Board:
    printed = tomllib.loads(path.read_text("utf-8"))
    return Board(
        start_money=printed["start_money"],
        max_money=printed["max_money"],
        rounds=printed["rounds"],
        tracks={
            colour: _track(index, colour, track["die"], dict(track["vp"]))
            for index, (colour, track) in enumerate(printed["tracks"].items())
        },
        shelves=tuple(Shelf(**shelf) for shelf in printed["shelves"]),
        addons={name: Addon(**addon) for name, addon in printed["addons"].items()},
    )


def _track(index: int, colour: str, die: int, medals: dict[int, int]) -> Track:
    gate, end = min(medals), max(medals)
    worth = tuple(max((vp for at, vp in medals.items() if at <= space), default=0) for space in range(end + 1))
    return Track(index, colour, die, medals, gate, end, worth)


BOARD = read_board(Path(__file__).with_name("board.toml"))
