"""The checks that come before any route, and the headers that go on every answer."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pegwise.web.endpoint import Endpoint
from pegwise.web.policy import SERVER_POLICY
from pegwise.web.refusals import refusal

HEADERS = {
    "Content-Security-Policy": SERVER_POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
# Going Back may reuse even an answer that is marked no-cache, and so show an old board.
API_HEADERS = HEADERS | {"Cache-Control": "no-store"}
_HOST = re.compile(r"(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::\d{1,5})?")


class Guard:
    """Keeps other websites out.

    A foreign Host is a name that has been pointed at this machine. A foreign Origin is another site's script.
    """

    def __init__(self, app: ASGIApp, endpoint: Endpoint) -> None:
        self.app, self.endpoint = app, endpoint

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(API_HEADERS if scope["path"].startswith("/api/") else HEADERS)
            await send(message)

        if scope["type"] == "http" and (objection := self._objection(Headers(scope=scope), scope["path"])):
            await refusal(403, objection)(scope, receive, send_with_headers)
        else:
            await self.app(scope, receive, send_with_headers)

    def _objection(self, headers: Headers, path: str) -> str | None:
        host = headers.get("host", "").lower()
        parts = _HOST.fullmatch(host)
        name = (parts["six"] or parts["name"]) if parts else ""
        if not self.endpoint.answers_to(name):
            return "This server does not answer to that Host. Use the address that it printed."
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return "Requests from another Origin are refused."
        if path.startswith("/api/") and headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            return "Requests from another site are refused."
        return None
