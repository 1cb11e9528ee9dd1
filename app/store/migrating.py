"""Brings a database up to the present schema."""

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, func, select

from app.paths import MIGRATIONS
from app.store.database import Database

_LOCK = 0x6A15_1E00  # any number of our own


class NewerDatabase(Exception):
    """A later release has migrated it."""


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


async def migrate(database: Database, revision: str = "head") -> None:
    """In one transaction under a lock, so that servers which start together migrate once."""
    async with database.writing() as connection:
        if database.is_postgres:
            await connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
        try:
            await connection.run_sync(lambda sync: command.upgrade(alembic_config(sync), revision))
        except CommandError as error:
            raise NewerDatabase(f"this database was written by a later release of Game Aisle ({error})") from None
