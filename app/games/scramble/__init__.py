"""Supermarket Scramble."""

from functools import partial

from app.games.game import Game, Mover
from app.games.scramble import bot, rules
from app.games.scramble.board import BOARD

GAME = Game(
    id="scramble",
    name="Supermarket Scramble",
    min_seats=2,
    max_seats=4,
    movers=(
        Mover("Rolla Tape", "roll-of-paper"),
        Mover("Miss Candy", "candy"),
        Mover("Apple Blossom", "red-apple"),
        Mover("Laura Lashes", "lipstick"),
    ),
    board=BOARD,
    options=rules.options,
    setup=partial(rules.setup, BOARD),
    turn=rules.turn,
    legal=rules.legal,
    apply=rules.apply,
    view=rules.view,
    winners=rules.winners,
    standings=rules.standings,
    choose=partial(bot.choose, BOARD),
)
