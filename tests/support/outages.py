"""Ways for a database to be there and yet refuse to write."""

from contextlib import contextmanager
from urllib.parse import urlsplit


def name_of(database_url):
    return urlsplit(database_url).path.lstrip("/")


@contextmanager
def read_only(postgres, database_url):
    """As after a failover to a standby. Connections made meanwhile stay read-only afterwards."""
    name = name_of(database_url)
    postgres.sql(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    postgres.sql(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'")
    try:
        yield
    finally:
        postgres.sql(f"ALTER DATABASE {name} RESET default_transaction_read_only")


@contextmanager
def full_disk(postgres, database_url):
    """The log can't grow, though rows that exist can still be changed."""
    refuse = """
        CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$;
        CREATE TRIGGER no_space BEFORE INSERT ON log FOR EACH ROW EXECUTE FUNCTION no_space()
    """
    postgres.sql(refuse, name_of(database_url))
    try:
        yield
    finally:
        postgres.sql("DROP FUNCTION no_space CASCADE", name_of(database_url))
