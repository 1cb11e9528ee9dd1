import pytest

from app.games.chance import SeededChance
from app.games.game import Sight
from app.games.gameshop import GAME
from app.games.simulation import simulate
from tests.support.gameshop import gameshop, holding


def choice(level, game, seed="bots"):
    return GAME.choose(level, Sight(game.turn, game.seen_by(game.turn), game.legal), SeededChance(seed))


def every_whim(game):
    return {choice("easy", game, str(seed)) for seed in range(30)}


def cashing_in(me):
    return gameshop(me, round=3).play("roll", 1, 1).play("cash")


def offered_a_final_turn(me):
    return gameshop(me, holding(orange=12), round=6, final=0, phase="offer")


def test_easy_pushes_back_where_it_does_the_least_harm():
    assert every_whim(cashing_in(holding(shelves=3, orange=4, green=6, purple=6))) == {"back:green"}


def test_easy_spares_the_bigger_medal_when_every_push_costs_one():
    assert every_whim(cashing_in(holding(shelves=2, orange=6, purple=6))) == {"back:orange"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_better_bots_push_back_where_it_hurts(level):
    assert choice(level, cashing_in(holding(money=2, shelves=2, green=6, purple=12))) == "back:purple"


def test_easy_varies_its_play_but_buys_nothing_that_leaves_upkeep_unpaid():
    assert len(every_whim(gameshop(holding(money=2)).play("roll", 4, 5))) == 4
    assert every_whim(gameshop(holding(money=3, orange=3), phase="expand", dice=(1, 1))) == {"end"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_better_bots_hold_the_die_of_their_track_and_reroll_the_poor_one(level):
    assert choice(level, gameshop(holding(money=2, purple=7), round=4).play("roll", 1, 6)) == "reroll:0"


def test_hard_ends_the_game_when_it_cannot_be_caught():
    game = gameshop(holding(money=2, orange=10), holding(money=2, green=3), round=5).play("roll", 3, 4)
    assert choice("hard", game) == "collect:orange"


def test_hard_does_not_end_a_game_that_it_would_lose():
    rival = holding(money=9, shelves=2, green=7, purple=6)
    game = gameshop(holding(money=5, shelves=2, orange=11), rival, round=7).play("roll", 3, 5).arranged(rerolls=0)
    assert game.play(choice("hard", game)).table["final"] is None


def test_hard_declines_a_final_turn_when_ahead_and_plays_it_when_behind():
    assert choice("hard", offered_a_final_turn(holding(purple=12))) == "decline"
    assert choice("hard", offered_a_final_turn(holding(money=1, purple=11))) == "play"


def test_hard_spends_its_last_dollars_on_points_in_a_final_turn():
    me = holding(money=3, purple=9, blue=3)
    assert choice("hard", gameshop(me, holding(orange=12), final=0, phase="expand", dice=(1, 1))) == "buy:shelf"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_finishes_a_game_against_itself(level):
    assert simulate(GAME, [level, level], 2, "mirror", {}).unfinished == 0


@pytest.mark.parametrize("levels", [("hard", "easy"), ("hard", "normal"), ("normal", "easy")], ids="-".join)
def test_each_level_beats_those_below_it(levels):
    results = simulate(GAME, levels, 12, "1", {})
    assert results.unfinished == 0
    assert results.wins[0] > results.wins[1]
