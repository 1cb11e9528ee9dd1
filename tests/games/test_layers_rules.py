import pytest

from app.games.game import BadOptions
from app.games.layers import GAME
from tests.support.layers import IN_ORDER, all_of, keeper, land_on, layers
from tests.support.play import begin

FIRST_BALL = ["pink-bottle", "pink-message", "pink-shoes", "pink-water"]
EVERY_BALL = [f"open:{ball}" for ball in range(7)]


def every_token_held():
    """Four full scorekeepers, each in a colour that is not its owner's."""
    pairs = [("pink", "teal"), ("teal", "gold"), ("gold", "violet"), ("violet", "pink")]
    return layers(*(keeper(*all_of(held), color=own) for held, own in pairs))


def test_l1_the_tokens_are_dealt_four_at_a_time_in_the_order_drawn():
    game = begin(GAME, 2, IN_ORDER[::-1])
    assert game.table["balls"] == [4] * 7
    inside = land_on(game, "unbox").play("open:0").seen_by(0)["open"]["tokens"]
    assert inside == ["violet-accessory", "violet-doll", "violet-outfit", "violet-shoes"]


def test_l2_everyone_starts_as_a_bottle_with_nothing_and_the_host_says_who_begins():
    game = begin(GAME, 3, IN_ORDER, first=2)
    assert (game.table["positions"], game.table["colors"]) == ([0, 0, 0], [None] * 3)
    assert (game.table["held"], game.turn, game.legal) == ([[], [], []], 2, ["spin"])


def test_l2_pieces_share_a_space():
    assert layers().arranged(positions=(0, 3)).play("spin", 3).table["positions"] == [3, 3]


@pytest.mark.parametrize("options", [{"first": 2}, {"gentle": "yes"}, {"gentle": 1}])
def test_a_bad_option_is_refused_by_name(options):
    with pytest.raises(BadOptions, match=next(iter(options))):
        GAME.options(options, 2)


def test_the_printed_rules_apply_unless_the_options_say_gentle():
    assert GAME.options({"unknown": 1}, 2) == {"first": 0, "gentle": False}


def test_l3_a_piece_goes_round_lap_after_lap():
    game = layers().arranged(positions=(22, 0)).play("spin", 3)
    assert (game.table["positions"], game.legal) == ([1, 0], EVERY_BALL)


def test_l3_the_start_space_does_nothing():
    game = land_on(layers(), "start")
    assert (game.turn, game.legal) == (1, ["spin"])


@pytest.mark.parametrize("space", ["unbox", "peek", "surprise"])
def test_l3_the_turn_ends_by_itself_when_the_balls_are_empty_and_nothing_fits(space):
    game = land_on(every_token_held(), space)
    assert (game.turn, game.legal, game.events[-1]["type"]) == (1, ["spin"], "idle")


@pytest.mark.parametrize("keepers", [(keeper(), keeper("teal-water")), (keeper("teal-water"), keeper())])
def test_l3_the_turn_ends_by_itself_when_one_side_has_nothing_to_trade(keepers):
    assert land_on(layers(*keepers), "trade").turn == 1


def test_l4_a_token_is_taken_only_for_an_empty_layer():
    game = land_on(layers(keeper("teal-shoes", "gold-water"), keeper()), "unbox").play("open:0")
    assert game.legal == ["close", "take:pink-bottle", "take:pink-message"]


def test_l4_a_token_is_stolen_only_for_an_empty_layer():
    game = land_on(layers(keeper("teal-shoes"), keeper("gold-shoes", "gold-water")), "surprise")
    assert [action for action in game.legal if action.startswith("steal")] == ["steal:gold-water"]


def test_l5_taking_a_token_closes_the_ball_and_ends_the_turn():
    game = land_on(layers(), "unbox").play("open:0").play("take:pink-shoes")
    assert (game.table["held"][0], game.table["balls"][0]) == (["pink-shoes"], 3)
    assert (game.seen_by(0)["open"], game.turn) == (None, 1)


def test_l5_a_ball_may_be_closed_with_nothing_taken():
    game = land_on(layers(), "unbox").play("open:0").play("close")
    assert (game.table["held"][0], game.table["balls"][0], game.turn) == ([], 4, 1)


@pytest.mark.parametrize(("space", "verb"), [("unbox", "open"), ("peek", "peek")])
def test_l5_an_empty_ball_is_neither_opened_nor_peeked_into(space, verb):
    game = land_on(layers(keeper(), keeper(*FIRST_BALL)), space)
    assert game.legal == [f"{verb}:{ball}" for ball in range(1, 7)]


def test_l6_a_surprise_is_a_ball_a_steal_or_a_pass():
    game = land_on(layers(keeper(), keeper("gold-water")), "surprise")
    assert game.legal == [*EVERY_BALL, "pass", "steal:gold-water"]
    assert game.play("steal:gold-water").table["held"] == [["gold-water"], []]
    assert game.play("pass").turn == 1
    assert "take:pink-shoes" in game.play("open:0").legal


def test_l7_a_trade_is_with_any_player_and_the_layers_may_differ():
    game = land_on(layers(keeper("pink-shoes"), keeper("teal-water"), keeper("gold-outfit")), "trade")
    assert game.legal == ["pass", "trade:pink-shoes:gold-outfit", "trade:pink-shoes:teal-water"]
    game = game.play("trade:pink-shoes:gold-outfit")
    assert (game.table["held"], game.turn) == ([["gold-outfit"], ["teal-water"], ["pink-shoes"]], 1)


def test_l7_both_tokens_leave_before_either_is_placed():
    game = land_on(layers(keeper("pink-shoes"), keeper("teal-shoes")), "trade").play("trade:pink-shoes:teal-shoes")
    assert (game.table["held"], game.table["loose"]) == ([["teal-shoes"], ["pink-shoes"]], [])


def test_l8_a_peek_shows_the_inside_and_takes_nothing():
    game = land_on(layers(), "peek").play("peek:0")
    assert (game.seen_by(0)["open"], game.legal) == ({"ball": 0, "tokens": FIRST_BALL}, ["close"])
    assert game.play("close").turn == 1


def test_l9_a_mix_moves_the_balls_with_their_contents():
    game = land_on(layers(keeper("pink-shoes"), keeper()), "mix", 1, 2, 3, 4, 5, 6, 0)
    assert (game.table["balls"], game.turn) == ([4, 4, 4, 4, 4, 4, 3], 1)
    inside = land_on(game, "peek").play("peek:6").seen_by(1)["open"]["tokens"]
    assert inside == ["pink-bottle", "pink-message", "pink-water"]


def test_l10_spin_again_comes_up_as_often_as_it_likes():
    game = land_on(land_on(layers(), "again"), "again")
    assert (game.turn, game.legal) == (0, ["spin"])


def test_l11_the_first_doll_gives_her_colour():
    game = land_on(layers(), "unbox").play("open:1").play("take:pink-doll")
    assert game.table["colors"] == ["pink", None]
    assert game.events[-1] == {"type": "doll", "seat": 0, "color": "pink"}


def test_l11_a_stolen_doll_leaves_her_colour_behind_and_gives_the_thief_none():
    game = land_on(layers(keeper(), keeper("pink-doll", color="pink")), "surprise").play("steal:pink-doll")
    assert (game.table["colors"], game.table["held"]) == ([None, "pink"], [["pink-doll"], []])


def test_l11_a_second_doll_changes_no_colour():
    game = land_on(layers(keeper(color="teal"), keeper()), "unbox").play("open:1").play("take:pink-doll")
    assert game.table["colors"] == ["teal", None]


def test_l11_a_doll_given_in_anothers_trade_counts():
    game = land_on(layers(keeper("gold-doll", color="pink"), keeper("teal-water")), "trade")
    assert game.play("trade:gold-doll:teal-water").table["colors"] == ["pink", "gold"]


def test_l12_the_spinner_puts_a_loose_token_away_first_and_play_goes_on_from_the_spinner():
    game = layers(keeper("pink-shoes", "pink-water"), keeper(), keeper("gold-shoes", "gold-water"))
    game = land_on(game, "trade").play("trade:pink-shoes:gold-water")
    assert (game.table["loose"], game.turn, game.legal) == (
        ["gold-water", "pink-shoes"],
        0,
        ["put:0", "put:3", "put:4"],
    )
    game = game.play("put:3")
    assert (game.table["loose"], game.turn, game.legal) == (["pink-shoes"], 2, ["put:0", "put:4"])
    game = game.play("put:0")
    assert (game.turn, game.legal) == (1, ["spin"])


def test_l13_seven_tokens_of_ones_own_colour_win():
    game = land_on(layers(keeper(*all_of("pink", but="shoes"), color="pink"), keeper()), "unbox")
    game = game.play("open:0").play("take:pink-shoes")
    assert (game.winners, game.turn, game.legal) == ([0], None, [])
    assert GAME.standings(game.state) == [(7, 100, 1), (0, 0, 0)]


def test_l13_seven_tokens_of_anothers_colour_win_nothing():
    game = land_on(layers(keeper(*all_of("pink", but="shoes"), color="teal"), keeper()), "unbox")
    assert game.play("open:0").play("take:pink-shoes").winners is None


def test_l13_a_player_wins_on_anothers_turn_while_a_token_is_still_loose():
    nearly = keeper(*all_of("teal", but="shoes"), "gold-shoes", color="teal")
    game = land_on(layers(keeper("teal-shoes"), nearly), "trade")
    assert game.play("trade:teal-shoes:gold-shoes").winners == [1]
    nearly = keeper(*all_of("pink", but="shoes"), "gold-shoes", color="pink")
    game = land_on(layers(nearly, keeper("pink-shoes"), gentle=True), "surprise").play("steal:pink-shoes")
    assert (game.winners, game.table["loose"], game.legal) == ([0], ["gold-shoes"], [])


def test_l13_the_trader_wins_when_one_trade_completes_two_sets():
    pink = keeper(*all_of("pink", but="shoes"), "teal-shoes", color="pink")
    teal = keeper(*all_of("teal", but="shoes"), "pink-shoes", color="teal")
    assert land_on(layers(pink, teal, first=1), "trade").play("trade:pink-shoes:teal-shoes").winners == [1]


@pytest.mark.parametrize(("space", "action"), [("unbox", "open:0"), ("peek", "peek:0")])
def test_l14_only_the_opener_sees_inside_and_only_until_the_ball_closes(space, action):
    game = land_on(layers(), space).play(action)
    assert game.seen_by(0)["open"]["tokens"] == FIRST_BALL
    assert game.seen_by(1)["open"] == game.table["open"] == {"ball": 0, "tokens": None}
    closed = game.play("close")
    assert "pink" not in str([game.events, game.table, closed.events, closed.seen_by(0)])


def test_l14_opening_a_ball_cannot_be_taken_back():
    for space, action in [("unbox", "open:0"), ("peek", "peek:0")]:
        assert land_on(layers(), space).play(action).events[0]["type"] in GAME.revealing


def test_l14_nothing_public_tells_one_mix_from_another():
    one, other = land_on(layers(), "mix", 0, 1, 2, 3, 4, 5, 6), land_on(layers(), "mix", 3, 1, 6, 0, 5, 4, 2)
    assert (one.events, one.table, one.seen_by(0)) == (other.events, other.table, other.seen_by(0))


def test_l15_a_take_swaps_the_old_token_into_the_open_ball():
    game = land_on(layers(keeper("teal-shoes"), keeper(), gentle=True), "unbox").play("open:0").play("take:pink-shoes")
    assert (game.table["held"][0], game.table["balls"][0], game.turn) == (["pink-shoes"], 4, 1)
    assert game.events[-1] == {"type": "put", "seat": 0, "token": "teal-shoes", "ball": 0}


def test_l15_a_steal_sets_the_old_token_loose():
    game = land_on(layers(keeper("teal-shoes"), keeper("gold-shoes"), gentle=True), "surprise").play("steal:gold-shoes")
    assert (game.table["held"], game.table["loose"], game.turn) == ([["gold-shoes"], []], ["teal-shoes"], 0)


def test_l15_the_trader_always_places_but_the_other_player_does_not():
    game = layers(keeper("pink-shoes", "pink-water"), keeper("gold-shoes", "gold-water"), gentle=True)
    game = land_on(game, "trade").play("trade:pink-shoes:gold-water")
    assert (game.table["held"], game.table["loose"]) == ([["gold-water"], ["gold-shoes"]], ["pink-water", "pink-shoes"])


def test_l15_a_token_in_its_holders_colour_is_safe_though_its_holder_may_offer_it():
    game = layers(keeper("pink-doll", color="pink"), keeper("teal-doll", "gold-water", color="teal"), gentle=True)
    assert land_on(game, "surprise").legal == [*EVERY_BALL, "pass", "steal:gold-water"]
    assert land_on(game, "trade").legal == ["pass", "trade:pink-doll:gold-water"]
