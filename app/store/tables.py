"""The schema. Times are seconds since the epoch. A change here needs a migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


def room_key() -> Column[str]:
    """The first part of the key of a row that goes when its room does."""
    return Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


decks = Table(
    "decks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("cards", JSON, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("watch_id", Text, nullable=False, unique=True),
    Column("parent", Text, ForeignKey("rooms.code", ondelete="CASCADE"), index=True),
    Column("exhibition", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("chatter", Integer, nullable=False),  # counts chat lines and private answers
    Column("game", Text),
    Column("game_id", Text),  # the game on the table, running or finished
    Column("status", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("owner", Text),
    Column("host", Text),
    Column("deck", Text, ForeignKey("decks.id"), index=True),
    Column("house", JSON, nullable=False),  # house rules, the next game's options, open requests, the tally
    Column("paused_at", Double),
    Column("ends_at", Double),
    # A step changes only the columns below.
    Column("version", Integer, nullable=False),
    Column("turn", Integer),
    Column("actor", Text),  # the member who is to act
    Column("since", Double, nullable=False),
    Column("gate", Text),
    Column("due_at", Double),
    Column("standings", Text, nullable=False),  # JSON, so that lists of rooms replay no log
    Column("active_at", Double, nullable=False, index=True),  # to the minute, so that most steps touch no index
    Index(None, "public", "status", "active_at"),
    Index(None, "due_at", postgresql_where=text("due_at IS NOT NULL"), sqlite_where=text("due_at IS NOT NULL")),
    Index(None, "exhibition", postgresql_where=text("exhibition"), sqlite_where=text("exhibition = 1")),
)

members = Table(
    "members",
    metadata,
    room_key(),
    Column("id", Text, primary_key=True),
    Column("place", Integer, nullable=False),
    Column("person", Text, nullable=False, index=True),  # the SHA-256 of a token
    Column("name", Text, nullable=False),
    Column("picture", Text),
    Column("state", Text, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    room_key(),
    Column("id", Text, primary_key=True),
    Column("place", Integer),  # null once given up: finished games still name it
    Column("mover", Integer, nullable=False),
    Column("holders", JSON, nullable=False),
    Column("name", Text),
    Column("bot", Text),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), nullable=False),
    Column("game", Text, nullable=False),
    Column("edition", Integer, nullable=False),
    Column("options", JSON, nullable=False),
    Column("seed", Text, nullable=False),
    Column("lineup", JSON, nullable=False),
    Column("movers", JSON, nullable=False),
    Column("deck", Text, ForeignKey("decks.id"), index=True),
    Column("topics", JSON, nullable=False),
    Column("first_version", Integer, nullable=False),
    Column("last_version", Integer),  # null while it runs
    Index(None, "room", "first_version"),
)

log = Table(
    "log",
    metadata,
    room_key(),
    Column("version", Integer, primary_key=True),
    Column("game_id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("actor", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("seat", Integer),
    Column("action", Text),
    Column("chance", Text, nullable=False),  # numbers with spaces between
    Column("undone", Integer, nullable=False),
)

answers = Table(
    "answers",
    metadata,
    room_key(),
    Column("version", Integer, primary_key=True),  # of the step that opened the card
    Column("member", Text, primary_key=True),
    Column("choice", Integer, nullable=False),  # in the order that the table saw
)

chat = Table(
    "chat",
    metadata,
    room_key(),
    Column("number", Integer, primary_key=True),
    Column("visitor", Text, nullable=False),
    Column("member", Text),
    Column("kind", Text, nullable=False),
    Column("text", Text, nullable=False),
)

leases = Table(
    "leases",
    metadata,
    Column("process", Text, primary_key=True),
    Column("expires_at", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("room", Text, primary_key=True),
    Column("process", Text, ForeignKey("leases.process", ondelete="CASCADE"), primary_key=True, index=True),
    Column("visitors", JSON, nullable=False),
)

banks = Table(
    "banks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("maker", Text, nullable=False, index=True),  # a person
    Column("name", Text, nullable=False),
    Column("deck", Text, ForeignKey("decks.id"), nullable=False, index=True),  # its present cards
    Column("size", Integer, nullable=False),  # so that a list of banks reads no deck
    Column("problems", JSON, nullable=False),  # with the file that it came from
    Column("edit_digest", Text),  # of the edit link's secret
    Column("copy_secret", Text),
    Column("active_at", Double, nullable=False, index=True),  # when it was last changed or played
)

bank_editors = Table(
    "bank_editors",
    metadata,
    Column("bank", Text, ForeignKey("banks.id", ondelete="CASCADE"), primary_key=True),
    Column("person", Text, primary_key=True, index=True),  # who opened its edit link
)
