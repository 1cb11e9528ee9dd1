import pytest

from tests.faults import faults, harness
from tests.faults.audit import audit
from tests.faults.sabotage import broadcast_before_commit
from tests.faults.site import Broken
from tests.faults.witness import Witness
from tests.support.api import ok, started
from tests.support.postgres import Postgres, postgres_programs


@pytest.fixture(scope="module")
def own_postgres(missing):
    """One that may be stopped."""
    if not postgres_programs():
        missing("Postgres is not installed (no initdb), so this was not tested")
    server = Postgres()
    yield server
    server.close()


def test_no_move_that_anyone_saw_is_lost_whatever_goes_wrong(own_postgres):
    outcome = harness.run(own_postgres, harness.SHORT | {faults.kill_9: 3}, seed=1, servers=2, rooms=4)
    assert outcome.audit.records >= 4
    assert outcome.audit.steps > 100
    assert outcome.witness.refusals["unavailable"] > 0


def test_the_harness_catches_a_server_that_broadcasts_before_it_commits(own_postgres):
    with pytest.raises(Broken, match=r"which is not stored|went back from version"):
        harness.run(own_postgres, {faults.full_disk: 1}, seed=1, servers=1, rooms=2, patch=broadcast_before_commit)


@pytest.fixture
def one_move(server, witness):
    people = started(server.url)
    mover = people[people[0].view()["turn"]]
    witness.sends(mover.code, 1, "spin")
    view = ok(mover.post("/actions", version=1, action="spin"))
    witness.was_accepted(view, "spin")
    yield view
    server.run(server.hub.delete(mover.code))


@pytest.fixture
def witness():
    return Witness()


@pytest.mark.parametrize(
    ("falsify", "finding"),
    [
        (lambda witness, view: witness.saw(view | {"version": 3}), "which is not stored"),
        (lambda witness, view: witness.saw(view | {"table": {}}), "another table"),
        (lambda witness, view: witness.saw(view | {"events": [{"version": 2, "type": "won"}]}), "other events"),
        (lambda witness, view: witness.was_accepted(view, "spin"), "accepted ['spin', 'spin']"),
        (lambda witness, view: witness.sent.clear(), "nobody sent spin"),
    ],
)
def test_the_audit_notices_each_kind_of_difference(server, witness, one_move, falsify, finding):
    assert audit(server.database_url, witness).problems == []
    falsify(witness, one_move)
    [problem] = audit(server.database_url, witness).problems
    assert finding in problem
