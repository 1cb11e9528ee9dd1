"""One player's tokens and colour. Public, so bots and the table may reason with it as the rules do."""

from collections.abc import Container
from typing import NamedTuple

from app.games.layers.board import DOLL, Token, Tokens, color_of, layer_of


def with_token(tokens: Tokens, token: Token) -> Tokens:
    return tuple(sorted((*tokens, token)))


def without_token(tokens: Tokens, token: Token) -> Tokens:
    place = tokens.index(token)
    return tokens[:place] + tokens[place + 1 :]


class Scorekeeper(NamedTuple):
    tokens: Tokens = ()
    color: str | None = None

    @property
    def score(self) -> int:
        """How many of its tokens are in its own colour."""
        return [color_of(token) for token in self.tokens].count(self.color) if self.color else 0

    def in_the_way_of(self, token: Token) -> Token | None:
        """L4: what already fills this token's layer."""
        layer = layer_of(token)
        for held in self.tokens:
            if layer_of(held) == layer:
                return held
        return None

    def giving(self, token: Token) -> "Scorekeeper":
        return Scorekeeper(without_token(self.tokens, token), self.color)

    def receiving(self, token: Token, taken: Container[str | None], *, swap: bool) -> "Receipt":
        """L7, L11, L15. `taken` has the players' colours; with `swap`, an old token makes way for the new."""
        old = self.in_the_way_of(token)
        if old and not swap:
            return Receipt(self, spare=token)
        kept = without_token(self.tokens, old) if old else self.tokens
        gives_color = self.color is None and layer_of(token) == DOLL and color_of(token) not in taken
        return Receipt(Scorekeeper(with_token(kept, token), color_of(token) if gives_color else self.color), spare=old)


class Receipt(NamedTuple):
    keeper: Scorekeeper
    spare: Token | None  # the token left with no place
