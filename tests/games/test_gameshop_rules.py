import pytest

from app.games.game import BadOptions
from app.games.gameshop import GAME
from tests.support.gameshop import gameshop, holding
from tests.support.play import begin

THREE_ADDONS = ("sleeves", "tower", "insert")


def mine(game):
    return game.table["players"][0]


def theirs(game):
    return game.table["players"][1]


def my_next_turn(me, **fields):
    """The rival ends a turn, so that mine begins."""
    return gameshop(me, active=1, phase="expand", dice=(1, 1), **fields).play("end")


def shopping(me, rival=None, **fields):
    return gameshop(me, rival, phase="expand", dice=(1, 1), **fields)


def test_g1_each_starts_with_three_dollars_one_shelf_and_empty_tracks():
    game = begin(GAME)
    for player in game.table["players"]:
        assert (player["money"], player["shelves"], player["addons"]) == (3, 1, [])
        assert player["tracks"] == {"orange": 0, "green": 0, "blue": 0, "purple": 0}
    assert (game.turn, game.legal) == (0, ["roll"])


def test_g1_the_host_says_who_begins():
    assert begin(GAME, first=1).turn == 1
    with pytest.raises(BadOptions, match="first must be a seat"):
        begin(GAME, first=2)


def test_g2_upkeep_begins_with_each_players_second_turn():
    game = begin(GAME).play("roll", 3, 1).play("collect:orange").play("end")
    assert theirs(game)["money"] == 3
    game = game.play("roll", 3, 1).play("collect:orange").play("end")
    assert (mine(game)["money"], theirs(game)["money"], game.table["round"]) == (2, 3, 2)


def test_g2_a_fee_is_paid_whole_or_not_at_all_and_the_shelf_is_kept():
    game = my_next_turn(holding(money=4, shelves=4, green=5))
    assert (mine(game)["money"], mine(game)["shelves"], game.table["unpaid"]) == (1, 4, 1)


@pytest.mark.parametrize(("money", "unpaid"), [(3, 2), (4, 1), (5, 0)])
def test_g2_a_purchase_that_would_leave_upkeep_unpaid_is_warned_of(money, unpaid):
    assert shopping(holding(money)).table["previews"]["buy:shelf"]["unpaid"] == unpaid


@pytest.mark.parametrize("ending", [{"final": 0}, {"final": 1}, {"round": 25, "first": 1}])
def test_g2_there_is_no_warning_when_no_upkeep_can_follow(ending):
    assert shopping(holding(money=3), **ending).table["previews"]["buy:shelf"]["unpaid"] == 0


def test_g3_each_unpaid_shelf_moves_a_marker_back_two_and_it_may_be_the_same_one():
    game = my_next_turn(holding(shelves=2, green=5, blue=1))
    assert (game.turn, game.legal) == (0, ["back:blue", "back:green"])
    game = game.play("back:green").play("back:green")
    assert (mine(game)["tracks"]["green"], game.legal) == (1, ["roll"])


def test_g3_a_marker_stops_at_zero_and_the_rest_of_the_penalty_lapses():
    game = my_next_turn(holding(shelves=3, blue=1)).play("back:blue")
    assert (mine(game)["tracks"]["blue"], game.legal) == (0, ["roll"])


def test_g4_either_die_or_both_may_be_rerolled_twice():
    game = gameshop().play("roll", 1, 2)
    assert game.play("reroll:both", 5, 6).table["dice"] == [5, 6]
    game = game.play("reroll:0", 4)
    assert (game.table["dice"], game.table["rerolls"]) == ([4, 2], 1)
    game = game.play("reroll:1", 1)
    assert (game.table["dice"], game.legal) == ([4, 1], ["cash", "collect:green", "split:green"])


def test_g4_red_and_yellow_have_no_track():
    assert gameshop().play("roll", 1, 2).legal == ["cash", "reroll:0", "reroll:1", "reroll:both"]


@pytest.mark.parametrize(("other", "steps"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_g5_collecting_advances_by_half_the_other_die_rounded_up(other, steps):
    game = gameshop().play("roll", other, 4).play("collect:green")
    assert (mine(game)["tracks"]["green"], mine(game)["money"]) == (steps, 0)


def test_g6_splitting_advances_one_and_pays_the_other_die():
    game = gameshop().play("roll", 5, 6).play("split:blue")
    assert (mine(game)["tracks"]["blue"], mine(game)["money"]) == (1, 6)


def test_g7_cash_pays_both_dice_and_the_opponent_pushes_one_marker_back_once():
    game = gameshop(holding(green=2, purple=1)).play("roll", 2, 6).play("cash")
    assert (mine(game)["money"], game.turn, game.legal) == (8, 1, ["back:green", "back:purple"])
    game = game.play("back:green")
    assert (mine(game)["tracks"]["green"], game.turn, game.legal) == (1, 0, ["buy:shelf", "buy:sleeves", "end"])


def test_g7_with_no_marker_above_zero_nothing_is_pushed():
    game = gameshop().play("roll", 1, 2).play("cash")
    assert (game.turn, game.legal) == (0, ["buy:shelf", "end"])


def test_g8_with_no_shelf_free_a_marker_stops_on_the_gate():
    game = gameshop(holding(orange=3, green=1)).play("roll", 4, 6)
    assert game.table["previews"]["collect:green"]["gated"]
    assert not game.table["previews"]["split:green"]["gated"]
    assert mine(game.play("collect:green"))["tracks"]["green"] == 2


def test_g8_collecting_is_legal_even_if_the_marker_cannot_move():
    game = gameshop(holding(orange=3, green=2)).play("roll", 4, 6).play("collect:green")
    assert mine(game)["tracks"]["green"] == 2


def test_g8_a_marker_beyond_its_gate_needs_no_second_shelf():
    game = gameshop(holding(orange=3)).play("roll", 3, 6).play("collect:orange")
    assert mine(game)["tracks"]["orange"] == 6


def test_g8_a_shelf_is_free_for_any_colour_once_its_marker_falls_back_to_the_gate():
    game = my_next_turn(holding(orange=4, green=2)).play("back:orange").play("roll", 4, 6).play("collect:green")
    assert mine(game)["tracks"]["green"] == 5


def test_g9_a_marker_stops_at_the_end_of_its_track():
    assert mine(gameshop(holding(orange=11)).play("roll", 3, 6).play("collect:orange"))["tracks"]["orange"] == 12


def test_g9_money_stops_at_twenty_five():
    assert mine(gameshop(holding(money=20)).play("roll", 6, 6).play("cash"))["money"] == 25


@pytest.mark.parametrize("order", [("buy:shelf", "buy:sleeves"), ("buy:sleeves", "buy:shelf")])
def test_g10_one_addon_and_one_shelf_in_either_order_end_the_turn(order):
    game = shopping(holding(money=25)).play(order[0]).play(order[1])
    assert (mine(game)["money"], mine(game)["shelves"], mine(game)["addons"]) == (14, 2, ["sleeves"])
    assert (game.turn, game.table["dice"]) == (1, None)


def test_g10_neither_an_addon_already_owned_nor_a_fifth_shelf_is_for_sale():
    assert shopping(holding(money=13, shelves=4, addons=["sleeves"])).legal == ["buy:tower", "end"]


def test_g10_the_turn_ends_by_itself_when_nothing_can_be_bought():
    game = gameshop().play("roll", 1, 1).play("cash")
    assert (game.turn, game.legal) == (1, ["roll"])


def test_g11_the_first_buyer_of_an_addon_pays_a_dollar_less():
    assert mine(shopping(holding(money=14)).play("buy:tower"))["money"] == 1
    assert mine(shopping(holding(money=14), holding(addons=["tower"])).play("buy:tower"))["money"] == 0


def test_g12_whoever_fills_a_track_still_expands_before_the_opponent_is_offered_a_final_turn():
    game = gameshop(holding(money=3, orange=11), round=5).play("roll", 3, 1).play("collect:orange")
    assert (game.table["final"], game.legal) == (1, ["buy:shelf", "end"])
    assert game.events[-1] == {"type": "last_call", "seat": 0}
    game = game.play("end")
    assert (game.turn, game.legal, theirs(game)["money"]) == (1, ["decline", "play"], 2)


def test_g12_the_fourth_addon_sets_off_the_end_and_declining_ends_the_game():
    game = shopping(holding(money=23, addons=THREE_ADDONS), round=5).play("buy:table").play("decline")
    assert (game.winners, game.turn, game.legal, theirs(game)["money"]) == ([0], None, [], 2)


def test_g12_a_final_turn_has_upkeep_and_ends_the_game_whatever_happens_in_it():
    game = shopping(holding(money=3, orange=12), holding(money=1, purple=14), round=5, final=1).play("end").play("play")
    assert theirs(game)["money"] == 0
    game = game.play("roll", 6, 1).play("collect:purple")
    assert (game.winners, game.table["final"]) == ([1], 1)


def test_g13_a_track_is_worth_the_highest_medal_where_its_marker_now_stands():
    assert mine(gameshop(holding(green=6)))["score"] == 8
    assert mine(my_next_turn(holding(green=6)).play("back:green"))["score"] == 4


def test_g13_spare_shelves_go_to_the_most_valuable_markers_on_a_gate():
    player = mine(gameshop(holding(money=25, shelves=2, addons=["tower"], orange=3, green=2, blue=3, purple=2)))
    assert player["points"] == {"orange": 4, "green": 0, "blue": 5, "purple": 0, "addons": 3}
    assert player["score"] == 12


def test_g14_a_tie_is_a_win_for_both():
    game = gameshop(holding(orange=12), holding(green=13), active=1, final=1, phase="offer")
    assert game.play("decline").winners == [1]
    tied = game.arranged(players=(holding(orange=12), holding(green=10, addons=["tower"])))
    assert tied.play("decline").winners == [0, 1]


def test_g15_the_last_round_is_announced():
    assert {"type": "last_round"} in my_next_turn(holding(money=1), round=24).events


def test_g15_the_shop_closes_once_both_have_had_twenty_five_turns():
    game = shopping(holding(money=3, green=2), round=25).play("end")
    assert game.winners is None
    game = game.play("roll", 1, 1).play("cash").play("end")
    assert (game.winners, game.table["round"], game.events) == ([0], 25, [{"type": "closed"}])


def test_g15_an_end_set_off_in_the_last_round_still_gives_a_final_turn():
    game = gameshop(rival=holding(orange=11), active=1, round=25).play("roll", 3, 1).play("collect:orange")
    assert (game.table["round"], game.turn, game.legal) == (26, 0, ["decline", "play"])


@pytest.mark.parametrize(
    "game",
    [
        gameshop(holding(money=22, orange=11, green=1)).play("roll", 3, 4),
        gameshop(holding(money=2, shelves=2, blue=4, purple=2)).play("roll", 5, 6),
        gameshop(holding(orange=3, green=2)).play("roll", 1, 2).play("cash"),
        my_next_turn(holding(orange=4, green=1)),
        shopping(holding(money=25, addons=THREE_ADDONS, orange=3, blue=3)),
    ],
    ids=["at the limits", "through a gate", "push-back", "penalty", "shopping"],
)
def test_each_choice_does_what_its_preview_showed(game):
    previews = game.table["previews"]
    assert set(previews) == {action for action in game.legal if not action.startswith(("reroll", "end"))}
    for action, preview in previews.items():
        after = game.play(action)
        assert mine(after)["score"] == preview["score"]
        assert mine(after)["money"] == mine(game)["money"] + preview["dollars"]
        assert (after.table["final"] is not None) == preview["ends"]
        if colour := preview.get("colour"):
            assert (mine(game)["tracks"][colour], mine(after)["tracks"][colour]) == (preview["from"], preview["to"])
            assert mine(after)["points"][colour] == preview["vp"]
