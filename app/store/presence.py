"""Who is connected to each process. It is held under a lease, since a killed process says no goodbye."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, func, select, update

from app.store.database import Database
from app.store.reads import rows_of_rooms
from app.store.tables import leases, presence

LEASE_SECONDS = 10


async def renew_lease(database: Database, process: str, now: float) -> tuple[bool, int]:
    """Whether the lease had been kept, and with it this process's presence; and how many other processes run."""
    async with database.writing() as connection:
        lease = {"process": process, "expires_at": now + LEASE_SECONDS}
        kept = (await connection.execute(update(leases).filter_by(process=process).values(lease))).rowcount
        if not kept:
            await connection.execute(database.upsert(leases), lease)
        await connection.execute(delete(leases).where(leases.c.expires_at < now))
        processes = await connection.scalar(select(func.count()).select_from(leases))
    return bool(kept), (processes or 1) - 1


async def release_lease(database: Database, process: str) -> None:
    async with database.writing() as connection:
        await connection.execute(delete(leases).filter_by(process=process))


async def publish(database: Database, process: str, now: float, visitors: dict[str, list[str]]) -> None:
    """Replaces this process's visitors in each of these rooms."""
    async with database.writing() as connection:
        # Holding the lease's row keeps another process from expiring it under these rows.
        await connection.execute(database.upsert(leases), {"process": process, "expires_at": now + LEASE_SECONDS})
        if emptied := [{"code": code} for code, present in visitors.items() if not present]:
            ours = delete(presence).where(presence.c.process == process, presence.c.room == bindparam("code"))
            await connection.execute(ours, emptied)
        if rows := [{"room": code, "process": process, "visitors": v} for code, v in visitors.items() if v]:
            await connection.execute(database.upsert(presence), rows)


async def elsewhere(database: Database, process: str, codes: Collection[str]) -> dict[str, set[str]]:
    """The visitors that other processes have in these rooms."""
    query = select(presence).where(presence.c.room.in_(bindparam("codes", expanding=True)))
    visitors: dict[str, set[str]] = {}
    async with database.reading() as connection:
        for row in await rows_of_rooms(connection, query.where(presence.c.process != process), codes):
            visitors.setdefault(row["room"], set()).update(row["visitors"])
    return visitors
