"""A person is a random token, sent as a bearer token or in the pages' cookie."""

from starlette.requests import HTTPConnection

from app.rooms.identifiers import digest, is_token
from app.rooms.viewer import Caller

COOKIE = "gameaisle"
COOKIE_SECONDS = 365 * 24 * 3600


def token_of(connection: HTTPConnection) -> str | None:
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    token: str = connection.scope.get("page_token") or (
        bearer.strip() if scheme.lower() == "bearer" else connection.cookies.get(COOKIE, "")
    )
    return token if is_token(token) else None


def caller_of(connection: HTTPConnection) -> Caller:
    token = token_of(connection)
    return Caller(digest(token) if token else None)


def cookie_header(token: str, secure: bool) -> str:
    # Lax, so that a link in another site or app still finds the seat. Secure only where it can work.
    return f"{COOKIE}={token}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax" + "; Secure" * secure
