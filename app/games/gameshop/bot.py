"""The bots."""

from app.games.chance import Chance
from app.games.game import Level, Sight
from app.games.gameshop.board import Board


def choose(board: Board, level: Level, sight: Sight, chance: Chance) -> str:
    previews = sight.table["previews"]
    safe = [action for action in previews if not action.startswith("buy") or not previews[action]["unpaid"]]
    return max(
        safe, key=lambda action: (previews[action]["score"], previews[action].get("to", 0)), default=sight.legal[-1]
    )
