"""The HTML pages. The app includes each of `routers`."""

from fastapi import APIRouter

routers: list[APIRouter] = []
