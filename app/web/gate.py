"""What every request passes through: origin and size checks on the way in, headers and the cookie on the way out."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.rooms.identifiers import new_token
from app.rooms.refusal import Refusal
from app.web.addresses import comes_from_here
from app.web.identity import cookie_header, token_of
from app.web.problems import respond

MAX_BODY = 64 * 1024
MAX_BODY_WITH_CARDS = 6 * 1024 * 1024  # a 5 MB question file, and the form around it

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'self'"
    ),
    "Referrer-Policy": "strict-origin",
    "X-Content-Type-Options": "nosniff",
}
_NOT_PAGES = ("/api/", "/static/", "/healthz", "/metrics", "/openapi.json", "/manifest", "/favicon", "/apple-touch")


def body_limit(path: str) -> int:
    takes_cards = path == "/api/rooms" or path.endswith("/start") or path.startswith(("/banks", "/api/banks"))
    return MAX_BODY_WITH_CARDS if takes_cards else MAX_BODY


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await self._request(Request(scope), receive, send)
        elif comes_from_here(HTTPConnection(scope)):
            await self._app(scope, receive, send)
        else:
            await send({"type": "websocket.close", "code": 1008})

    async def _request(self, request: Request, receive: Receive, send: Send) -> None:
        scope, limit, received = request.scope, body_limit(request.scope["path"]), 0
        if not scope["path"].startswith(_NOT_PAGES) and comes_from_here(request):
            scope["page_token"] = token_of(request) or new_token()

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise _too_large(limit)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SECURITY_HEADERS)
                if not scope["path"].startswith("/static/"):
                    headers.setdefault("Cache-Control", "no-store")
                # Each visit renews the cookie, but never on an answer that a shared cache may keep.
                if "page_token" in scope and "no-store" in headers.get("Cache-Control", ""):
                    headers.append("Set-Cookie", cookie_header(scope["page_token"], scope["scheme"] == "https"))
            await send(message)

        app = self._app
        if request.method not in ("GET", "HEAD", "OPTIONS") and not comes_from_here(request):
            app = await respond(request, Refusal("forbidden", "That request came from another site."))
        elif int(request.headers.get("content-length", 0)) > limit:
            app = await respond(request, _too_large(limit))
        await app(scope, receive_within_limit, send_with_headers)


def _too_large(limit: int) -> Refusal:
    return Refusal("too_large", "That is too large to send: the limit here is %(size)s kB.", size=limit // 1024)
