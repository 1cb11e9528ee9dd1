"""What is always true in Soft Skills in Retail, and what its viewers may not know."""

from dataclasses import replace

CARDS = [
    {"text": f"Card {n}?", "choices": ["Ask", "Wait", "Leave"], "correct": [n % 3], "explanation": f"Because {n}."}
    for n in range(12)
]
OPTIONS = [{"cards": CARDS}, {"cards": [{"text": "Ready?", "choices": ["Yes", "Of course"], "correct": [0, 1]}]}]


def check(state):
    board = state.board
    assert len(state.positions) == len(state.misses) == len(state.stuck)
    assert state.positions.count(board.finish) == (state.turn is None)
    for space, misses, stuck in zip(state.positions, state.misses, state.stuck, strict=True):
        assert 0 <= space <= board.finish
        assert 0 <= misses <= board.misses.get(space, 0)
        assert board.kinds[space] != "thief"
        assert not stuck or board.kinds[space] == "question"
    assert state.turn is None or state.misses[state.turn] == 0
    assert list(state.deck) == sorted(set(state.deck) & set(range(len(state.cards))))
    assert (len(state.deck) + state.asked) % len(state.cards) == 0


def disguise(state, viewer, rng):
    """Other cards in the deck, and another answer to the open card."""
    cards = list(state.cards)
    for place in state.deck:
        cards[place] = {"text": f"Other {rng.random()}?", "choices": ["This", "That"], "correct": [rng.randrange(2)]}
    question = state.question
    if state.open_question:
        other = {"correct": [rng.randrange(len(question.card["choices"]))], "explanation": f"Since {rng.random()}."}
        question = question._replace(card=question.card | other)
        cards[question.place] = question.card
    return replace(state, cards=tuple(cards), question=question)
