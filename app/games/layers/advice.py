"""What the table tells a player about a token that they might take. It follows from public facts alone."""

from collections.abc import Sequence
from typing import Literal

from app.games.game import Table
from app.games.layers.board import DOLL, Token, color_of, layer_of

Verdict = Literal["fits", "spare", "risky", "blocks"]


def verdict(table: Table, seat: int, token: Token) -> Verdict:
    own, color = table["colors"][seat], color_of(token)
    could_be_own = own is None and color not in table["colors"]
    if color == own or (could_be_own and layer_of(token) == DOLL):
        return "fits"
    if table["gentle"]:
        return "spare"
    return "risky" if could_be_own else "blocks"


def offer(table: Table, seat: int, legal: Sequence[str]) -> str:
    """The tokens that may be stolen or traded for, as "pink-doll:fits gold-shoes:blocks"."""
    tokens = {action.rpartition(":")[2] for action in legal if action.startswith(("steal:", "trade:"))}
    return " ".join(f"{token}:{verdict(table, seat, token)}" for token in sorted(tokens))
