"""docs/adding-a-game.md is true: a game is its rules, its templates and one line in the registry."""

import re
from pathlib import Path

import pytest

import app
from app.games import registry
from app.web import templating
from tests.fifth_game.rules import GAME
from tests.support.api import Person, ok
from tests.support.servers import eventually


@pytest.fixture
def registered():
    registry.register(GAME)
    templating.SEARCH_PATH.append(Path(__file__).parent / "templates")
    yield
    templating.SEARCH_PATH.pop()
    del registry.GAMES[GAME.id], registry.EDITIONS[GAME.id, GAME.edition]


def test_a_fifth_game_is_shelved_hosted_played_against_a_bot_and_recorded(server, registered):
    ana = Person(server.url).host("queue", public=True)

    def page(path):
        response = ana.request("GET", path)
        assert response.status_code == 200
        return response.text

    assert "Queue Jumper" in page(f"/r/{ana.code}")
    ana.do("add_bot", level="easy")
    view = ana.start()
    assert "Be first to the till." in page("/")
    assert "10 places away" in page("/games/queue/rules")
    assert 'data-action="roll"' in page(f"/r/{ana.code}")
    with ana.socket(f"/r/{ana.code}/ws") as socket:
        while view["status"] == "playing":
            ana.act("roll")
            view = eventually(lambda: (now := ana.view())["turn"] != 1 and now)
        eventually(lambda: "Ana moved" in socket.recv(30))
    assert (view["winners"], ok(ana.get("/record"))["game"]) == ([0], "queue")
    assert "Queue Jumper" in page(f"/g/{view['game_id']}")


def test_no_game_is_named_outside_its_own_folder_and_the_registry():
    source = Path(app.__file__).parent
    named = re.compile("|".join(rf"[\"']{game}[\"']|games\.{game}\b" for game in registry.GAMES))
    outside = [file for file in source.rglob("*.py") if "games" not in file.relative_to(source).parts]
    assert len(outside) > 30
    assert [file.name for file in outside if named.search(file.read_text("utf-8"))] == []
