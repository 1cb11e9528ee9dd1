"""Soft Skills in Retail: a race up a spiral, with questions on shop-floor skills."""

from functools import partial

from app.games.game import Game, Mover, Quiz
from app.games.retail import bot, layout, rules, state
from app.games.retail.bank import built_in_cards
from app.games.retail.board import BOARD

GAME = Game(
    id="retail",
    name="Soft Skills in Retail",
    min_seats=2,
    max_seats=8,
    movers=(
        Mover("Handbag", "handbag"),
        Mover("Sneaker", "running-shoe"),
        Mover("Cap", "billed-cap"),
        Mover("Dress", "dress"),
        Mover("Watch", "watch"),
        Mover("Headphones", "headphone"),
        Mover("Sunglasses", "sunglasses"),
        Mover("Scarf", "scarf"),
    ),
    board=BOARD,
    layout=layout,
    options=rules.check_options,
    setup=partial(rules.setup, BOARD),
    turn=rules.turn,
    legal=rules.legal,
    apply=rules.apply,
    view=state.view,
    winners=rules.winners,
    standings=state.standings,
    choose=bot.choose,
    revealing=frozenset({"drew", "answered"}),
    quiz=Quiz(built_in_cards, state.open_card),
)
