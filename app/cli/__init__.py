"""The `gameaisle` command."""

import typer

from app.cli.backup import backup, restore
from app.cli.questions import questions
from app.cli.replay import replay
from app.cli.serve import serve
from app.cli.simulate import simulate

cli = typer.Typer(
    help="Host a room, play shopping board games in the browser, and watch each other play.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for _command in (serve, replay, questions, simulate, backup, restore):
    cli.command()(_command)


def main() -> None:
    cli()
