OPTIONS = [{}, {"first": 1}]


def check(state):
    board = state.board
    assert len(state.positions) == len(state.baskets)
    assert all(0 <= space < board.spaces for space in state.positions)
    held = [token for basket in state.baskets for token in basket.items()]
    assert len(held) == len(set(held)), "two baskets hold the same token"
    assert all(colour in board.tags and 0 <= token < board.tokens_per_tag for colour, token in held)
    if state.phase == "won":
        assert state.positions[state.seat] == 0
        assert state.baskets[state.seat].keys() == board.tags.keys()


def disguise(state, viewer, rng):
    """Scramble hides nothing."""
    return state
