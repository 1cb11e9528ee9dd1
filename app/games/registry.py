"""The only place outside a game's own folders that names it."""

from app.games import gameshop, layers, retail, scramble
from app.games.game import AnyGame

EDITIONS: dict[tuple[str, int], AnyGame] = {}
GAMES: dict[str, AnyGame] = {}  # each game's newest edition, in the order of the lobby's shelf


def register(game: AnyGame) -> None:
    EDITIONS[game.id, game.edition] = game
    if game.id not in GAMES or GAMES[game.id].edition < game.edition:
        GAMES[game.id] = game


for _game in (scramble.GAME, gameshop.GAME, layers.GAME, retail.GAME):
    register(_game)
