"""The websocket protocol that the server runs."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class HangingUp(WebSocketsSansIOProtocol):
    def keepalive_timeout(self) -> None:
        """uvicorn closes only once all is sent, so a client that has stopped reading would stay present for ever."""
        super().keepalive_timeout()
        self.transport.abort()
