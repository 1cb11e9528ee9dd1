from collections import Counter
from itertools import combinations_with_replacement

import pytest

from app.games.chance import SeededChance
from app.games.game import Sight
from app.games.retail import GAME
from app.games.simulation import simulate

ANSWERS = ["answer:0", "answer:1", "answer:2", "answer:3"]
LEVELS = ["easy", "normal", "hard"]


def answers(level, key, times=2000):
    chance = SeededChance("answers")
    return Counter(GAME.choose(level, Sight(0, {}, ANSWERS, key=key), chance) for _ in range(times))


@pytest.mark.parametrize(("level", "share"), [("easy", 0.5), ("normal", 0.7), ("hard", 0.9)])
@pytest.mark.parametrize("key", [ANSWERS[2:3], ANSWERS[:3]])
def test_a_level_is_how_often_a_bot_is_right_however_many_choices_are(level, share, key):
    given = answers(level, key)
    assert sum(given[answer] for answer in key) / given.total() == pytest.approx(share, abs=0.03)
    assert sorted(given) == ANSWERS


@pytest.mark.parametrize("key", [ANSWERS, []])
def test_a_bot_still_answers_with_no_wrong_choice_or_no_key(key):
    assert sorted(answers("easy", key, times=50)) == ANSWERS


@pytest.mark.parametrize("levels", [*combinations_with_replacement(LEVELS, 2), ["easy"] * 8])
def test_every_pairing_finishes_its_games(levels):
    assert simulate(GAME, levels, 10, "1", {}).unfinished == 0


def test_the_bot_that_knows_more_wins_more():
    hard, easy = simulate(GAME, ["hard", "easy"], 1000, "1", {}).wins
    assert hard > 1.3 * easy
