"""The only choice in this game is an answer, so a bot's level is how often it is right."""

from app.games.chance import Chance
from app.games.game import Level, Sight

PERCENT_RIGHT: dict[Level, int] = {"easy": 50, "normal": 70, "hard": 90}


def choose(level: Level, sight: Sight, chance: Chance) -> str:
    if len(sight.legal) == 1:
        return sight.legal[0]
    knows = chance.roll(100) <= PERCENT_RIGHT[level]
    # A card may have no wrong choice, and a hint is given no key.
    answers = [action for action in sight.legal if (action in sight.key) == knows] or sight.legal
    return answers[chance.pick(range(len(answers)))]
