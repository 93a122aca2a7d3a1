"""The page's addresses. Each gets the same document."""

from urllib.parse import urlencode

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, RedirectResponse

from pegwise.web.dependencies import TheServer
from pegwise.web.page import ADDRESSES, server_page

router = APIRouter(include_in_schema=False)


def show_page(server: TheServer) -> HTMLResponse:
    return HTMLResponse(server_page(shared=server.shared))


for _address in ("", *ADDRESSES):
    router.add_api_route(f"/{_address}", show_page)


@router.get("/join/{invite}")
def follow_link(invite: str) -> RedirectResponse:
    """The page's own addresses are relative, so all of them lie in one folder."""
    return RedirectResponse(f"../join?{urlencode({'invite': invite})}")
