"""`python -m scripts.screenshots` makes the README's pictures in docs/screenshots/, from a running server."""

import json
import random
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import imagequant
from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright

from app.games.registry import GAMES
from tests.support.api import Person, ok, started
from tests.support.browsing import TV, launch, open_device
from tests.support.servers import ServerProcess

View = dict[str, Any]
Size = tuple[int, int]

FOLDER = Path(__file__).parents[1] / "docs" / "screenshots"
MOST_BYTES = 300_000
PHONE, LAPTOP = (375, 720), (1280, 750)
BEZEL, CORNER, GAP = 16, 64, 48  # of a phone's picture, which is taken at twice its size
INK = "#38222f"
NO_POINTER = json.dumps({f"taps:{game}": 99 for game in GAMES})

NAMES = {
    "scramble": ("Mia", "Grandpa", "Leo", "Sofia"),
    "gameshop": ("Sam", "Priya"),
    "layers": ("Ella", "Noah", "Nana", "Zoe"),
    "retail": ("Amara", "Tom", "Lucía", "Ken"),
}


def offers(view: View, verb: str) -> bool:
    return any(action.startswith(verb) for action in view["legal"])


MOMENTS: dict[str, Callable[[View], bool]] = {
    "scramble": lambda view: view["version"] > 32 and offers(view, "jump"),
    "gameshop": lambda view: view["version"] > 90 and offers(view, "reroll") and len(view["legal"]) > 5,
    "layers": lambda view: view["version"] > 60 and offers(view, "open"),
    "retail": lambda view: view["version"] > 30 and offers(view, "answer"),
}


def mid_game(url: str, game: str, sockets: ExitStack) -> Person:
    """Plays to the game's moment, with everyone connected, and gives the player whose turn it is."""
    people: Sequence[Person] = started(url, game, NAMES[game])
    view = people[0].view()
    while view["status"] == "playing":
        player = people[int(view["turn"])]
        view = view if view["legal"] else player.view()
        if MOMENTS[game](view):
            for person in people:
                sockets.enter_context(person.socket())
            return player
        view = ok(player.post("/actions", version=view["version"], action=sensible_move(player, view)))
    return mid_game(url, game, sockets)


def sensible_move(player: Person, view: View) -> str:
    """There is no hint for a question."""
    guess = len(view["legal"]) == 1 or offers(view, "answer")
    return str(random.choice(view["legal"]) if guess else player.do("hint")["action"])


def room(browser: Browser, player: Person, size: Size, scale: int) -> Image.Image:
    page = open_device(browser, player, size, device_scale_factor=scale)
    page.evaluate("(preferences) => localStorage.setItem('gameaisle', preferences)", NO_POINTER)
    page.reload()
    page.wait_for_selector("body[data-socket=open]:not(:has(.seat.away))")
    return photograph(page)


def lobby(browser: Browser, url: str) -> Image.Image:
    page = open_device(browser, size=LAPTOP, device_scale_factor=1.25)
    page.goto(url)
    return photograph(page)


def photograph(page: Page) -> Image.Image:
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    page.context.close()
    return picture


def side_by_side(screens: Sequence[Image.Image]) -> Image.Image:
    """Each in a phone's outline, on a clear ground that suits a light page or a dark one."""
    width, height = (length + 2 * BEZEL for length in screens[0].size)
    row = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    glass = Image.new("L", screens[0].size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *glass.size), CORNER // 2, 255)
    for place, screen in enumerate(screens):
        left = place * (width + GAP)
        ImageDraw.Draw(row).rounded_rectangle((left, 0, left + width - 1, height - 1), CORNER // 2 + BEZEL, INK)
        row.paste(screen, (left + BEZEL, BEZEL), glass)
    return row


def save(picture: Image.Image, name: str, width: int) -> None:
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    file = FOLDER / f"{name}.png"
    imagequant.quantize_pil_image(picture, dithering_level=0).save(file, optimize=True)
    size = file.stat().st_size
    print(f"{file.name}: {picture.width}×{picture.height}, {size // 1000} kB")
    if size >= MOST_BYTES:
        raise SystemExit(f"{file.name} should be under {MOST_BYTES // 1000} kB")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as scratch,
        ServerProcess(f"sqlite:///{scratch}/pictures.db", rate_limits="off") as server,
        ExitStack() as sockets,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        players = {game: mid_game(server.url, game, sockets) for game in MOMENTS}
        save(room(browser, players["scramble"], TV, 1), "scramble", 1600)
        save(side_by_side([room(browser, player, PHONE, 2) for player in players.values()]), "phones", 1680)
        save(lobby(browser, server.url), "lobby", 1600)


if __name__ == "__main__":
    main()
