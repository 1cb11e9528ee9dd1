from itertools import combinations_with_replacement
from statistics import mean

import pytest

from app.games.chance import SeededChance
from app.games.game import Sight
from app.games.scramble import GAME
from app.games.scramble.bot import turns_to_finish
from app.games.simulation import simulate
from tests.support.play import begin


def on_a_cart(cart, *colours):
    return begin(GAME).arranged(positions=(cart, 0), baskets=(dict.fromkeys(colours, 0), {}), phase="jump")


def choices(level, game):
    sight = Sight(game.turn, game.table, game.legal)
    return {GAME.choose(level, sight, SeededChance(str(seed))) for seed in range(40)}


def test_easy_rides_any_cart():
    assert choices("easy", on_a_cart(4)) == {"jump:16", "jump:28", "jump:36"}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_bot_likes_every_token(level):
    game = begin(GAME).arranged(positions=(6, 0)).play("spin", 1)
    assert choices(level, game) == set(game.legal)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_full_basket_rides_to_the_checkout(level):
    assert choices(level, on_a_cart(16, "pink", "green", "blue", "purple")) == {"jump:36"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_rides_back_for_the_colour_that_it_missed(level):
    assert choices(level, on_a_cart(36, "pink", "green", "purple")) == {"jump:16"}


def test_hard_looks_past_the_nearest_token_to_the_rest_of_the_trip():
    game = on_a_cart(4, "pink", "green")
    assert choices("normal", game) == {"jump:28"}
    assert choices("hard", game) == {"jump:16"}


def test_hards_forecast_is_how_long_its_trips_really_take():
    chance = SeededChance("forecast")

    def spins_to_finish():
        state, _ = GAME.setup(1, {"first": 0}, chance)
        spins = 0
        while legal := GAME.legal(state):
            spins += legal == ["spin"]
            state, _ = GAME.apply(state, GAME.choose("hard", Sight(0, GAME.view(state, 0), legal), chance), chance)
        return spins

    forecast = turns_to_finish(GAME.board, frozenset())[0]
    assert mean(spins_to_finish() for _ in range(500)) == pytest.approx(forecast, abs=0.6)


def test_hard_beats_easy_in_at_least_55_percent_of_1000_games():
    assert simulate(GAME, ["hard", "easy"], 1000, "1", {}).wins[0] >= 550


@pytest.mark.parametrize("pair", list(combinations_with_replacement(["easy", "normal", "hard"], 2)))
def test_every_table_of_bots_finishes_its_games(pair):
    assert simulate(GAME, pair * 2, 10, "finish", {}).unfinished == 0
