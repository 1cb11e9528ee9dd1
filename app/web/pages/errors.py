"""The page for anything that was refused or not found."""

from fastapi import Request, Response

from app.rooms.refusal import Refusal
from app.web.language import explain, language_of
from app.web.templating import page


def error_page(request: Request, refusal: Refusal) -> Response:
    return page(
        request, "error.html", refusal.status, message=explain(refusal, language_of(request)), code=refusal.status
    )
