"""Prints the table of bots in docs/games.md: `python -m bench.bots`."""

from app.games.game import Level, Options
from app.games.registry import GAMES
from app.games.simulation import simulate

GAMES_A_PAIRING = 1000
EDITIONS: list[tuple[str, str, Options]] = [
    ("Scramble", "scramble", {}),
    ("Gameshop", "gameshop", {}),
    ("Layers, printed", "layers", {"gentle": False}),
    ("Layers, gentle", "layers", {"gentle": True}),
    ("Retail", "retail", {}),
]
PAIRINGS: list[tuple[Level, Level]] = [("hard", "easy"), ("hard", "normal"), ("normal", "easy"), ("normal", "normal")]


def main() -> None:
    print("| game | hard beats easy | hard beats normal | normal beats easy ", end="")
    print("| steps | first player wins | unfinished | slowest decision |\n" + "| --- " * 8 + "|")
    for title, game, options in EDITIONS:
        runs = [simulate(GAMES[game], pairing, GAMES_A_PAIRING, "1", options) for pairing in PAIRINGS]
        *uneven, even = runs
        cells = [
            title,
            *(f"{run.wins[0] / run.games:.1%}" for run in uneven),
            f"{even.steps / even.games:.0f}",
            f"{even.first_player_wins / even.games:.1%}",
            str(sum(run.unfinished for run in runs)),
            f"{max(run.slowest_decision for run in runs) * 1000:.0f} ms",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
