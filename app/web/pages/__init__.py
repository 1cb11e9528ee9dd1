"""The HTML pages. The app includes each of `routers`."""

from fastapi import APIRouter

from app.web.pages import api_docs, games, lobby, site

routers: list[APIRouter] = [
    lobby.router,
    games.router,
    site.router,
    api_docs.router,
]
