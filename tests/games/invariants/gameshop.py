"""What holds at every moment of Gameshop."""

OPTIONS = [{}, {"first": 1}]


def check(state):
    board = state.board
    for player in state.players:
        spaces = list(zip(board.tracks.values(), player.markers, strict=True))
        assert 0 <= player.money <= board.max_money
        assert 1 <= player.shelves <= len(board.shelves)
        assert player.addons <= set(board.addons)
        assert all(0 <= space <= track.end for track, space in spaces)
        assert sum(space > track.gate for track, space in spaces) <= player.shelves
        if len(player.addons) == len(board.addons) or any(space == track.end for track, space in spaces):
            assert state.final is not None
    assert 1 <= state.round <= board.rounds + (state.final is not None)
    assert (state.dice is not None) == (state.phase in ("dice", "push", "expand"))
    assert state.rerolls in ((0, 1, 2) if state.phase == "dice" else (0,))
    assert (state.unpaid > 0) == (state.phase == "penalty")


def disguise(state, viewer, rng):
    """Nothing is hidden."""
    return state
