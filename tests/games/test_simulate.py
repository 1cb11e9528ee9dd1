import json

import pytest
from typer.testing import CliRunner

from app.cli import cli


def simulate(*arguments):
    return CliRunner().invoke(cli, ["simulate", *arguments])


def test_the_same_seed_gives_the_same_figures():
    runs = [simulate("scramble", "--bots", "hard,easy,easy", "--games", "9", "--seed", s, "--json") for s in "778"]
    first, again, other = ({key: json.loads(run.stdout)[key] for key in ("games", "wins", "steps")} for run in runs)
    assert first == again != other
    assert (first["games"], len(first["wins"]), sum(first["wins"])) == (9, 3, 9)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess", "--bots", "easy,easy"], "no game 'chess'"),
        (["scramble", "--bots", "easy,clever"], "no level 'clever'"),
        (["gameshop", "--bots", "easy"], "not 1"),
        (["scramble", "--bots", "easy,easy", "--options", '{"first": 5}'], "first must be a seat"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    result = simulate(*arguments)
    assert result.exit_code == 1
    assert cause in result.stderr
