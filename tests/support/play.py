"""Play a game in a test as one would at the table, with the dice of one's choosing."""

from dataclasses import dataclass, replace
from typing import Any

from app.games.chance import RecordedChance


@dataclass(frozen=True)
class Playing:
    game: Any
    state: Any
    events: list

    def play(self, action, *chance):
        assert action in self.legal, f"{action} is not among {self.legal}"
        numbers = RecordedChance(chance)
        state, events = self.game.apply(self.state, action, numbers)
        numbers.check_spent()
        return replace(self, state=state, events=events)

    def arranged(self, **fields):
        """The same game with some fields of its state set by hand."""
        return replace(self, state=replace(self.state, **fields))

    def seen_by(self, seat):
        return self.game.view(self.state, seat)

    @property
    def table(self):
        return self.seen_by(None)

    @property
    def turn(self):
        return self.game.turn(self.state)

    @property
    def legal(self):
        return self.game.legal(self.state)

    @property
    def winners(self):
        return self.game.winners(self.state)


def begin(game, seats=2, chance=(), **options):
    numbers = RecordedChance(chance)
    state, events = game.setup(seats, game.options(options, seats), numbers)
    numbers.check_spent()
    return Playing(game, state, events)
