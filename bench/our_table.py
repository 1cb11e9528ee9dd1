"""A Game Aisle room, played over the HTML sockets that browsers use."""

import re
from collections.abc import Sequence

from app.games.registry import GAMES
from app.rooms.identifiers import new_token
from app.web.identity import COOKIE
from bench.servers import Server
from bench.table import NAMES, Table
from bench.wire import Socket, upgrade_request

_TABLE = re.compile(rb'<div id="table" data-version="(\d+)"[^>]*')
_ACTION = re.compile(rb'data-action="([^"]+)"')


class PageTable(Table):
    """Taps one of the controls that a push offers."""

    def __init__(self, server: Server, number: int, spectators: int = 2) -> None:
        super().__init__(server, number, spectators)
        self._offer: tuple[Socket, Sequence[bytes]] | None = None

    def _hear(self, socket: Socket, message: bytes) -> None:
        if table := _TABLE.match(message):
            if b" data-mine" in table[0]:
                self._offer = socket, _ACTION.findall(message)
            self.over = b'data-status="finished"' in table[0]
            self._saw(socket, int(table[1]))
        elif message.startswith(b'{"error"'):
            self._fail(message.decode())

    def _send_move(self) -> None:
        assert self._offer
        socket, actions = self._offer
        socket.send(b'{"version":%d,"action":"%s"}' % (self.version, self._choose(actions)))

    def _choose(self, actions: Sequence[bytes]) -> bytes:
        return self._random.choice(actions)

    async def play_again(self) -> None:
        self.sockets[0].send(b'{"do":"play_again","start":true}')
        await self._wait(self._shown(self.version + 1))


class OurTable(PageTable):
    def __init__(self, server: Server, number: int, spectators: int = 2, game: str = "scramble") -> None:
        super().__init__(server, number, spectators)
        self.game = game
        self.tokens = [new_token() for _ in NAMES[: GAMES[game].max_seats]]  # anyone left over watches

    async def create(self) -> None:
        post, host = self.server.post, self.tokens[0]
        self.code = (await post("/api/rooms", host, game=self.game, name=NAMES[0], public=True))["code"]
        for name, token in zip(NAMES[1:], self.tokens[1:], strict=False):
            await post(f"/api/rooms/{self.code}/seats", token, name=name)
        self.version = (await post(f"/api/rooms/{self.code}/start", host))["version"]

    def _request(self, seat: int | None) -> bytes:
        token = new_token() if seat is None or seat >= len(self.tokens) else self.tokens[seat]
        return upgrade_request(self.server.port, f"/r/{self.code}/ws", f"{COOKIE}={token}")


class EndlessLayers(OurTable):
    """Players who never take a token, so that the game lasts as long as is wanted."""

    def __init__(self, server: Server, number: int) -> None:
        super().__init__(server, number, game="layers")

    def _choose(self, actions: Sequence[bytes]) -> bytes:
        return super()._choose([action for action in actions if action in (b"pass", b"close")] or actions)


class FloorTable(PageTable):
    async def create(self) -> None:
        """The floor makes a room when its first socket opens."""

    def _request(self, seat: int | None) -> bytes:
        return upgrade_request(self.server.port, f"/{self.number}")
