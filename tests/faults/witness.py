"""Everything that any client sent or was shown."""

import hashlib
import json
import threading
from collections import Counter, defaultdict
from typing import NamedTuple


class Sight(NamedTuple):
    """One version of a room, as one seat or a spectator was shown it."""

    code: str
    version: int
    game_id: str
    seat: int | None
    picture: str  # a digest of the table, the turn and the winners


def digest(*shown):
    plain = json.loads(json.dumps(shown))  # with keys as text and tuples as lists, as a client has them
    return hashlib.blake2b(json.dumps(plain, sort_keys=True).encode(), digest_size=12).hexdigest()


class Witness:
    def __init__(self):
        self._lock = threading.Lock()
        self.views = 0
        self.sights = set()
        self.events = set()  # (code, version, a digest of its events)
        self.newest = {}  # by room, the highest version shown
        self.sent = set()  # (code, the version that it would make, action)
        self.accepted = defaultdict(list)  # by (code, version), each action that was answered with 200
        self.refusals = Counter()
        self.problems = []

    def saw(self, view):
        if view["game_id"] is None:
            return
        code, version = view["code"], view["version"]
        picture = digest(view["table"], view["turn"], view["winners"])
        events = defaultdict(list)
        for event in view["events"]:
            events[event["version"]].append({key: value for key, value in event.items() if key != "version"})
        with self._lock:
            self.views += 1
            self.sights.add(Sight(code, version, view["game_id"], view["you"], picture))
            self.events.update((code, caused_by, digest(those)) for caused_by, those in events.items())
            self.newest[code] = max(version, self.newest.get(code, 0))

    def sends(self, code, version, action):
        self.sent.add((code, version + 1, action))

    def was_accepted(self, view, action):
        self.saw(view)
        with self._lock:
            self.accepted[view["code"], view["version"]].append(action)

    def was_refused(self, word):
        with self._lock:
            self.refusals[word] += 1

    def progress(self):
        with self._lock:
            return dict(self.newest)
