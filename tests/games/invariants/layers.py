"""What always holds in 7 Layers of Fun, and what a viewer may not know."""

from dataclasses import replace

from app.games.layers.board import layer_of

OPTIONS = [{"gentle": True}, {"gentle": False, "first": 1}]


def check(state):
    board = state.board
    in_balls = [token for inside in state.balls for token in inside]
    held = [token for keeper in state.keepers for token in keeper.tokens]
    assert sorted(in_balls + held + [loose.token for loose in state.loose]) == sorted(board.tokens)
    assert len(state.balls) == board.balls
    assert all(len(inside) <= board.ball_size for inside in state.balls)
    assert all(0 <= space < len(board.spaces) for space in state.positions)
    for keeper in state.keepers:
        assert len({layer_of(token) for token in keeper.tokens}) == len(keeper.tokens)
    colors = [keeper.color for keeper in state.keepers if keeper.color]
    assert len(set(colors)) == len(colors)
    assert (state.open_ball is not None) == (state.phase in ("take", "look"))


def disguise(state, viewer, rng):
    """Deals the unseen tokens afresh, as many to each ball as it held."""
    seen = state.open_ball if viewer == state.player else None
    unseen = [token for ball, inside in enumerate(state.balls) if ball != seen for token in inside]
    rng.shuffle(unseen)
    balls = tuple(
        inside if ball == seen else tuple(sorted(unseen.pop() for _ in inside))
        for ball, inside in enumerate(state.balls)
    )
    return replace(state, balls=balls)
