"""The printed board: what each space of the spiral is."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import Literal

START = 0

Kind = Literal["start", "blank", "shop", "question", "fitting_room", "sliding_doors", "thief", "finish"]


@dataclass(frozen=True, eq=False)
class Board:
    finish: int
    die: int
    kinds: tuple[Kind, ...]  # of each space, from the start to the finish
    shops: tuple[int, ...]
    misses: Mapping[int, int]  # the turns that a space costs

    def shop_after(self, space: int) -> int:
        """The next shop along, or this space if there is none."""
        return next((shop for shop in self.shops if shop > space), space)


def read_board(text: str) -> Board:
    printed = tomllib.loads(text)
    finish = printed["finish"]
    kinds: dict[int, Kind] = {START: "start", finish: "finish", printed["thief"]["space"]: "thief"}
    kinds.update(dict.fromkeys(printed["shops"], "shop"))
    kinds.update(dict.fromkeys(printed["questions"], "question"))
    delays: tuple[Kind, ...] = ("fitting_room", "sliding_doors")
    kinds.update({printed[kind]["space"]: kind for kind in delays})
    return Board(
        finish=finish,
        die=printed["die"],
        kinds=tuple(kinds.get(space, "blank") for space in range(finish + 1)),
        shops=tuple(sorted(printed["shops"])),
        misses={printed[kind]["space"]: printed[kind]["miss"] for kind in delays},
    )


BOARD = read_board(files(__package__).joinpath("board.toml").read_text(encoding="utf-8"))
