"""The wheel, built as pip builds it, serves from outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from app.games.registry import GAMES
from tests.support.api import started
from tests.support.servers import ServerProcess

ROOT = Path(__file__).parents[2]


def test_a_wheel_carries_all_that_its_pages_ask_for(tmp_path, new_database):
    built = shutil.ignore_patterns(".git", ".venv", ".*_cache", "node_modules", "vendor", "tests", "bench")
    shutil.copytree(ROOT, tmp_path / "source", ignore=built)
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "./source"]
    subprocess.run(build, cwd=tmp_path, check=True)
    shutil.rmtree(tmp_path / "source")
    with zipfile.ZipFile(next(tmp_path.glob("gameaisle-*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert "app/static/vendor/nunito.LICENSE.txt" in wheel.namelist()
    where = [sys.executable, "-c", "from app.paths import STATIC; print(STATIC, end='')"]
    assert subprocess.check_output(where, cwd=tmp_path / "site", text=True) == os.fspath(tmp_path / "site/app/static")

    with ServerProcess(new_database(), cwd=tmp_path / "site") as server:
        for game in GAMES:
            people = started(server.url, game)
            player = people[people[0].view()["turn"]]
            page = player.request("GET", f"/r/{player.code}").text
            assert f'data-action="{player.view()["legal"][0]}"' in page
            assert "<symbol" in page
            assets = re.findall(r'<(?:script|link|img)\b[^>]*?(?:src|href)="([^"]+)"', page)
            assert len(assets) > 5
            assert [asset for asset in assets if asset[0] != "/" or not player.request("GET", asset).is_success] == []
