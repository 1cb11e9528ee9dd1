import pytest

from app.games.game import BadOptions
from app.games.scramble import GAME
from tests.support.play import begin

FULL = {"pink": 0, "green": 0, "blue": 0, "purple": 0}


def shopper_on(space, basket=None):
    """Seat 0 is to spin from this space, and seat 1 has not left the start."""
    return begin(GAME).arranged(positions=(space, 0), baskets=(basket or {}, {}))


def without(colour):
    return {held: token for held, token in FULL.items() if held != colour}


def place(game):
    return game.table["positions"][0]


def test_s1_everyone_starts_on_space_0_with_an_empty_basket():
    game = begin(GAME, seats=4)
    assert game.table["positions"] == [0, 0, 0, 0]
    assert game.table["tokens"] == [{}, {}, {}, {}]
    assert (game.turn, game.legal, game.winners) == (0, ["spin"], None)


def test_s1_the_host_says_who_begins_and_play_wraps_round():
    game = begin(GAME, seats=3, first=2)
    assert game.turn == 2
    assert game.play("spin", 1).turn == 0


@pytest.mark.parametrize("first", [2, -1, "0", True, None])
def test_s1_whoever_begins_must_have_a_seat(first):
    with pytest.raises(BadOptions, match="first must be a seat"):
        begin(GAME, first=first)


def test_s1_movers_may_share_a_space():
    assert begin(GAME).play("spin", 3).play("spin", 3).table["positions"] == [3, 3]


@pytest.mark.parametrize("spin", range(1, 7))
def test_s2_the_mover_walks_as_far_as_the_spinner_says(spin):
    game = shopper_on(8, FULL).play("spin", spin)
    assert place(game) == 8 + spin
    assert game.turn == 1
    assert game.events == [
        {"type": "spin", "seat": 0, "number": spin},
        {"type": "walk", "seat": 0, "from": 8, "to": 8 + spin, "onto": "plain"},
    ]


def test_s2_steps_left_over_are_lost():
    game = shopper_on(6).play("spin", 6).play("take:0")
    assert (place(game), game.turn) == (7, 1)


@pytest.mark.parametrize(("colour", "tag"), [("pink", 7), ("green", 13), ("purple", 32)])
def test_s3_a_missing_colour_halts_the_mover_for_a_token(colour, tag):
    game = shopper_on(tag - 2).play("spin", 5)
    assert (place(game), game.turn) == (tag, 0)
    assert game.legal == ["take:0", "take:1", "take:2", "take:3"]
    game = game.play("take:2")
    assert game.table["tokens"] == [{colour: 2}, {}]
    assert game.turn == 1


def test_s3_the_last_token_on_a_tag_must_still_be_picked_up():
    baskets = ({}, {"pink": 0}, {"pink": 3}, {"pink": 1})
    game = begin(GAME, seats=4).arranged(positions=(6, 7, 7, 7), baskets=baskets).play("spin", 1)
    assert game.legal == ["take:2"]


def test_s3_the_fourth_token_is_announced():
    game = shopper_on(31, without("purple")).play("spin", 1).play("take:1")
    assert [event["type"] for event in game.events] == ["take", "full"]


@pytest.mark.parametrize(("spin", "space"), [(2, 7), (4, 9)])
def test_s4_a_colour_in_the_basket_makes_its_tag_a_plain_space(spin, space):
    game = shopper_on(5, {"pink": 1}).play("spin", spin)
    assert (place(game), game.turn) == (space, 1)


def test_s5_a_move_that_ends_on_a_cart_must_go_on_to_another():
    game = begin(GAME).play("spin", 4)
    assert (game.turn, game.legal) == (0, ["jump:16", "jump:28", "jump:36"])


def test_s5_a_jump_passes_over_tags_and_stops_and_ends_the_turn():
    game = begin(GAME).play("spin", 4).play("jump:36")
    assert (place(game), game.turn) == (36, 1)
    assert game.table["tokens"][0] == {}


def test_s5_a_jump_over_the_finish_does_not_win():
    game = shopper_on(35, FULL).play("spin", 1).play("jump:4")
    assert (place(game), game.winners) == (4, None)


def test_s5_walking_past_a_cart_does_nothing():
    game = begin(GAME).play("spin", 5)
    assert (place(game), game.turn) == (5, 1)


def test_s5_the_turn_after_a_jump_is_an_ordinary_spin():
    game = begin(GAME).play("spin", 4).play("jump:16").play("spin", 1)
    assert place(game.play("spin", 2)) == 18


@pytest.mark.parametrize("basket", [{"blue": 0}, FULL])
@pytest.mark.parametrize(("space", "stop"), [(18, 20), (22, 24)])
def test_s6_a_stop_halts_even_a_mover_who_has_the_blue_token(space, stop, basket):
    game = shopper_on(space, basket).play("spin", 6)
    assert (place(game), game.turn) == (stop, 1)


def test_s6_a_stop_halts_a_mover_on_the_way_to_the_blue_token():
    game = shopper_on(18).play("spin", 3)
    assert (place(game), game.turn) == (20, 1)


@pytest.mark.parametrize("spin", [1, 2, 3])
def test_s7_a_low_spin_crosses_from_the_first_stop_to_the_blue_tag(spin):
    game = shopper_on(20).play("spin", spin)
    assert place(game) == 21
    assert game.play("take:3").table["tokens"][0] == {"blue": 3}


@pytest.mark.parametrize("spin", [1, 2, 3])
def test_s7_the_crossing_ends_on_the_tag_even_with_the_blue_token(spin):
    game = shopper_on(20, {"blue": 0}).play("spin", spin)
    assert (place(game), game.turn) == (21, 1)


@pytest.mark.parametrize(("stop", "spin"), [(20, 4), (20, 5), (20, 6), (24, 1), (24, 2), (24, 3)])
def test_s7_s8_the_wrong_spin_at_a_stop_ends_the_turn_unmoved(stop, spin):
    game = shopper_on(stop).play("spin", spin)
    assert (place(game), game.turn) == (stop, 1)
    assert game.events[-1] == {"type": "wait", "seat": 0}


@pytest.mark.parametrize(("spin", "space", "turn"), [(4, 28, 0), (5, 29, 1), (6, 30, 1)])
def test_s8_a_high_spin_from_the_second_stop_is_an_ordinary_move(spin, space, turn):
    game = shopper_on(24).play("spin", spin)
    assert (place(game), game.turn) == (space, turn)


@pytest.mark.parametrize("spin", [2, 6])
def test_s9_a_full_basket_wins_at_the_finish_without_an_exact_spin(spin):
    game = shopper_on(38, FULL).play("spin", spin)
    assert (place(game), game.winners, game.turn, game.legal) == (0, [0], None, [])


def test_s9_the_finish_is_one_plain_step_for_anyone_else():
    game = shopper_on(38, without("green")).play("spin", 3)
    assert (place(game), game.winners) == (1, None)


def test_the_winner_leads_the_standings_even_against_another_full_basket():
    other = dict.fromkeys(FULL, 1)
    game = begin(GAME).arranged(positions=(39, 38), baskets=(FULL, other)).play("spin", 1)
    assert GAME.standings(game.state) == [(5, 100, 0), (4, 80, 38)]
