"""7 Layers of Fun, a memory game: find a doll, then the other six layers in her colour."""

from app.games.game import Game, Mover
from app.games.layers import bot, layout, memory, rules
from app.games.layers.board import BOARD

GAME = Game(
    id="layers",
    name="7 Layers of Fun",
    min_seats=2,
    max_seats=4,
    movers=(Mover("Unicorn", "unicorn"), Mover("Kitten", "cat-face"), Mover("Panda", "panda"), Mover("Frog", "frog")),
    board=BOARD,
    layout=layout,
    options=rules.options,
    setup=rules.setup,
    turn=rules.turn,
    legal=rules.legal,
    apply=rules.apply,
    view=rules.view,
    winners=rules.winners,
    standings=rules.standings,
    choose=bot.choose,
    remember=memory.remember,
    revealing=frozenset({"open", "peek"}),
    secret_panels=True,
    suggested={"gentle": True},
)
