"""The printed facts of an edition, read from its board file."""

import tomllib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

START = 0


@dataclass(frozen=True, eq=False)
class Board:
    spaces: int
    spinner: int
    carts: tuple[int, ...]
    first_stop: int
    second_stop: int
    crossing: str  # the colour of the price tag that the first STOP leads to
    tokens_per_tag: int
    tags: dict[str, int]  # colour to space, in the order of the aisle

    @cached_property
    def stops(self) -> tuple[int, int]:
        return self.first_stop, self.second_stop

    @cached_property
    def colour_at(self) -> dict[int, str]:
        return {space: colour for colour, space in self.tags.items()}

    def steps(self, start: int, end: int) -> int:
        """How far it is, clockwise."""
        return (end - start) % self.spaces


def read_board(path: Path) -> Board:
    printed = tomllib.loads(path.read_text("utf-8"))
    printed["carts"] = tuple(printed["carts"])
    return Board(**printed)


BOARD = read_board(Path(__file__).with_name("board.toml"))
