import itertools
import random

import pytest

from app.games.chance import SeededChance
from app.games.game import Sight
from app.games.layers import GAME
from app.games.simulation import simulate
from tests.support.layers import all_of, keeper, land_on, layers

LEVELS = ("easy", "normal", "hard")


def choices(level, game, memory=None):
    """Everything that the bot does here, over many whims."""
    sight = Sight(game.turn, game.seen_by(game.turn), game.legal, memory)
    return {GAME.choose(level, sight, SeededChance(str(whim))) for whim in range(25)}


def watching(seat, *moments):
    memory = None
    for game in moments:
        memory = GAME.remember(memory, seat, game.events, game.seen_by(seat))
    return memory


def pink_lacks_shoes(other=None, **options):
    return layers(keeper(*all_of("pink", but="shoes"), color="pink"), other or keeper(), **options)


def test_hard_returns_to_the_ball_where_it_saw_its_token_and_easy_forgets():
    game = pink_lacks_shoes()
    memory = watching(0, land_on(game, "peek").play("peek:0"))
    assert choices("hard", land_on(game, "unbox"), memory) == {"open:0"}
    assert len(choices("easy", land_on(game, "unbox"), memory)) > 3


def test_a_bot_learns_nothing_from_anothers_peek():
    game = pink_lacks_shoes(first=1)
    assert watching(0, game, land_on(game, "peek").play("peek:0")) == watching(0, game)


def test_hard_follows_a_ball_through_a_mix_by_its_count_alone():
    game = layers(keeper("pink-doll", "pink-water", color="pink"), keeper())
    peeked = land_on(game, "peek").play("peek:0")
    mixed = land_on(peeked.play("close"), "mix", 2, 3, 1, 4, 5, 0, 6)
    assert mixed.table["balls"] == [4, 4, 3, 4, 4, 3, 4]
    assert watching(0, peeked, mixed).places["pink-shoes"] == {2, 5}


def test_remembering_leaves_the_old_memory_as_it_was():
    game = layers()
    before = watching(0, game)
    opened = land_on(game, "unbox").play("open:0")
    assert GAME.remember(before, 0, opened.events, opened.seen_by(0)) != before == watching(0, game)


@pytest.mark.parametrize("gentle", [False, True])
def test_memory_never_rules_out_the_truth_and_never_grows(gentle):
    rng, dice = random.Random(7), SeededChance("7")
    state, events = GAME.setup(3, {"first": 0, "gentle": gentle}, dice)
    memory = None
    for _ in range(400):
        memory = GAME.remember(memory, 1, events, GAME.view(state, 1))
        truth = {token: ball for ball, inside in enumerate(state.balls) for token in inside}
        assert memory.places.keys() == truth.keys()
        assert all(ball in memory.places[token] for token, ball in truth.items())
        if GAME.winners(state):
            break
        state, events = GAME.apply(state, rng.choice(GAME.legal(state)), dice)


@pytest.mark.parametrize("level", LEVELS)
def test_every_bot_takes_a_doll_first_and_blocks_no_layer(level):
    assert choices(level, land_on(layers(), "unbox").play("open:1")) == {"take:pink-doll"}
    assert choices(level, land_on(pink_lacks_shoes(), "unbox").play("open:2")) == {"close"}


def test_a_hint_needs_no_memory_to_find_the_winning_steal():
    assert choices("hard", land_on(pink_lacks_shoes(keeper("pink-shoes")), "surprise")) == {"steal:pink-shoes"}


def test_hard_spoils_a_rivals_set_and_easy_leaves_it_alone():
    rival = keeper(*all_of("teal", but="shoes"), color="teal")
    game = land_on(layers(keeper("pink-doll", "gold-shoes", color="pink"), rival), "trade")
    assert choices("hard", game) == {"trade:gold-shoes:teal-doll"}
    assert choices("easy", game) == {"pass"}


def test_easy_does_not_hoard_anothers_colour_by_the_gentle_rules():
    game = layers(keeper("teal-doll", color="teal"), keeper("pink-doll", color="pink"), gentle=True)
    assert choices("easy", land_on(game, "unbox").play("open:0")) == {"close"}


def test_hard_puts_a_rivals_token_where_a_mix_will_lose_it():
    game = layers(keeper("pink-shoes", "pink-water", color="gold"), keeper("teal-water", color="teal"))
    game = land_on(game, "trade").play("trade:pink-shoes:teal-water")
    assert (game.table["balls"], game.table["loose"]) == ([2, 4, 3, 4, 4, 4, 4], ["teal-water"])
    assert choices("hard", game) == {"put:2"}


@pytest.mark.parametrize("gentle", [False, True])
@pytest.mark.parametrize("levels", [*itertools.combinations_with_replacement(LEVELS, 2), ("easy",) * 4, ("hard",) * 4])
def test_every_pairing_finishes(levels, gentle):
    results = simulate(GAME, levels, 3, "1", {"gentle": gentle})
    assert results.unfinished == 0
    assert results.longest < 2000


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seats", [2, 4])
def test_bots_finish_a_game_that_people_left_with_every_layer_blocked(level, seats):
    pairs = [("pink", "gold"), ("teal", "violet"), ("violet", "pink"), ("gold", "teal")][:seats]
    state = layers(*(keeper(*all_of(held), color=own) for own, held in pairs)).state
    chance = SeededChance("left")
    for _ in range(3000):
        if (seat := GAME.turn(state)) is None:
            break
        action = GAME.choose(level, Sight(seat, GAME.view(state, seat), GAME.legal(state)), chance)
        state, _ = GAME.apply(state, action, chance)
    assert GAME.winners(state)


def test_hard_beats_easy_by_the_printed_rules():
    assert simulate(GAME, ["hard", "easy"], 40, "1", {"gentle": False}).wins[0] >= 28
