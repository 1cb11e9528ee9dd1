"""Clients who play on whatever happens, on any server, as people who keep tapping would."""

import json
import random
import threading

import httpx
from websockets.exceptions import WebSocketException

from tests.support.api import ok, seated

THINKING = 0.04  # seconds, on average
RETRY = 0.2
EXPECTED_REFUSALS = {"stale", "unavailable", "started", "not_playing"}
BROKEN_CONNECTION = (OSError, EOFError, WebSocketException, httpx.TransportError)


def set_table(url, game, with_bot):
    """Two people, perhaps a bot, and someone who only watches."""
    ana, ben = seated(url, game)
    if with_bot:
        ana.do("add_bot", level="easy")
    ok(ana.post("/start"))
    return [ana, ben, ana.friend("Wes")]


class Player(threading.Thread):
    """It never polls: unless a refusal or a broken connection makes it try again, it waits to be pushed a view."""

    def __init__(self, person, urls, witness, seed):
        super().__init__(daemon=True)
        self.person = person
        self.leaving = threading.Event()
        self._urls = urls
        self._witness = witness
        self._chance = random.Random(seed)

    def run(self):
        while not self.leaving.is_set():
            try:
                with self._anywhere().socket(close_timeout=0.1, open_timeout=30, ping_interval=None) as socket:
                    self._follow(socket)
            except BROKEN_CONNECTION:
                self.leaving.wait(RETRY)
            except Exception as error:
                self._witness.problems.append(f"a client of room {self.person.code} met {error!r}")
                return

    def _anywhere(self):
        return self.person.at(self._chance.choice(self._urls))

    def _follow(self, socket):
        view, owed = None, False
        while not self.leaving.is_set():
            try:
                message = json.loads(socket.recv(self._chance.uniform(0, 2 * THINKING) if owed else 0.5))
            except TimeoutError:
                if owed and (owed := not self._take_turn(socket, view)):
                    self.leaving.wait(RETRY)
                continue
            if "error" in message:
                self._note_refusal(message)
                if view and message["error"] == "unavailable":
                    owed = True
                    self.leaving.wait(RETRY)
                continue
            if view and (message["version"] < view["version"] or message["revision"] < view["revision"]):
                self._witness.problems.append(f"room {view['code']} went back from version {view['version']}")
            self._witness.saw(message)
            view, owed = message, True

    def _take_turn(self, socket, view):
        """False if it should be tried again, with the same version and perhaps another action."""
        if view["host"] and view["status"] == "finished":
            return self._post("/commands", do="play_again") is not None
        if view["host"] and view["status"] == "waiting":
            return self._post("/start") is not None
        if not view["legal"]:
            return True
        move = {"version": view["version"], "action": self._chance.choice(view["legal"])}
        self._witness.sends(view["code"], **move)
        if self._chance.random() < 0.6:
            socket.send(json.dumps(move))
            return True
        response = self._post("/actions", **move)
        if response is not None and response.is_success:
            self._witness.was_accepted(response.json(), move["action"])
        return response is not None

    def _post(self, tail, **body):
        """None if there is no telling whether it was done."""
        try:
            response = self._anywhere().post(tail, **body)
        except httpx.TransportError:
            return None
        assert response.status_code != 500, f"a 500 from {tail}"
        if not response.is_success:
            self._note_refusal(response.json())
        return None if response.status_code == 503 else response

    def _note_refusal(self, refusal):
        assert refusal["error"] in EXPECTED_REFUSALS, refusal
        self._witness.was_refused(refusal["error"])
