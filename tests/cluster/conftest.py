import pytest

from tests.support.servers import Clock, ServerThread


@pytest.fixture(scope="module")
def pair(new_database):
    """Two servers on one Postgres and one clock, which moves only by `advance`."""
    url, clock = new_database("postgres"), Clock()
    with ServerThread(url, clock, rate_limits=False) as east, ServerThread(url, clock, rate_limits=False) as west:
        yield east, west
