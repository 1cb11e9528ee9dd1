"""A site stored by any release opens whole: every answer is as it was, and every game goes on."""

import json
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from app.cli import cli
from tests.store.make_release import RELEASES
from tests.support.api import Person, ok
from tests.support.comparing import within
from tests.support.servers import Clock, ServerThread


@pytest.mark.parametrize("opened_by", ["upgrading in place", "restoring to postgres"])
@pytest.mark.parametrize("release", sorted(RELEASES.glob("*.sql")), ids=lambda path: path.stem)
def test_a_stored_site_opens_whole(release, opened_by, tmp_path, new_database):
    file, clock = tmp_path / "site.db", Clock()
    with closing(sqlite3.connect(file)) as database:
        database.executescript(release.read_text("utf-8"))
    url = f"sqlite:///{file}"
    if opened_by == "restoring to postgres":
        url = new_database("postgres")
        assert CliRunner().invoke(cli, ["restore", str(file), "--database", url]).exit_code == 0
    stored = json.loads(release.with_suffix(".json").read_text())
    clock.now = stored["now"]

    with ServerThread(url, clock) as site:
        to_play = []
        for request in stored["requests"]:
            person = Person(site.url, token=request["token"])
            response = person.request("GET", request["path"])
            if "shows" in request:
                assert request["shows"] in response.text
                continue
            assert within(ok(response), request["answer"]) == request["answer"]
            if legal := request["answer"].get("legal"):
                person.code = request["answer"]["code"]
                to_play.append((person, legal[0], request["answer"]["version"]))
        assert len(to_play) >= 5
        for person, action, version in to_play:
            assert person.act(action)["version"] > version
