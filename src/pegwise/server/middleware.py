"""What happens to every request before it reaches a route: who sent it, and whether it is let in."""

import hashlib
import re
import secrets
from itertools import accumulate

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pegwise.notation.files import size_in_words
from pegwise.page import SERVER_POLICY
from pegwise.play.records.export import MAX_HISTORY_BYTES
from pegwise.server.network import Endpoint
from pegwise.server.routing import refusal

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


COOKIE = "pegwise"
LIFETIME = 400 * 24 * 3600
"""The longest that browsers allow. Each page visit renews it."""


class Identity:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith("/static/"):
            await self.app(scope, receive, send)
            return
        sent = HTTPConnection(scope).cookies.get(COOKIE, "")
        token = sent if re.fullmatch(r"[\w-]{43}", sent, re.ASCII) else secrets.token_urlsafe(32)
        # Only a hash is stored, so a copy of the database seats nobody.
        scope["player"] = hashlib.sha256(token.encode()).hexdigest()

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start" and (token != sent or not scope["path"].startswith("/api/")):
                cookie = f"{COOKIE}={token}; Max-Age={LIFETIME}; Path=/; HttpOnly; SameSite=Lax"
                MutableHeaders(scope=message).append("Set-Cookie", cookie)
            await send(message)

        await self.app(scope, receive, send_with_cookie)


USUAL_BYTES = 100_000
# JSON can spell each character of a 1 MB transcript with several, and rules may hold a long list of words.
_TEXTS, _RULES = ("transcript", "preview", "file", "links", "replies"), ("games", "next", "rules", "moves")
LARGER = dict.fromkeys(_TEXTS + _RULES, 3_000_000) | {"history": MAX_HISTORY_BYTES}
MAX_NESTING = 16
# These may be compressed, or not JSON at all. A history's reader limits nesting itself.
_FILES = ("history", "file")
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def too_deep(body: bytes) -> bool:
    brackets = _STRING.sub(b"", body).translate(None, _NOT_BRACKETS)
    return any(depth > MAX_NESTING for depth in accumulate(1 if bracket in b"[{" else -1 for bracket in brackets))


class BodyLimits:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            await self.app(scope, receive, send)
            return
        name = scope["path"].rpartition("/")[2]
        limit, declared = LARGER.get(name, USUAL_BYTES), int(Headers(scope=scope).get("content-length", 0))
        size, body = 0, bytearray()

        async def receive_within_limits() -> Message:
            nonlocal size
            message = {} if declared > limit else await receive()
            size += len(message.get("body", b""))
            if max(declared, size) > limit:
                raise HTTPException(413, f"The request is larger than the limit of {size_in_words(limit)}")
            if name not in _FILES:
                body.extend(message.get("body", b""))
                if not message.get("more_body") and too_deep(bytes(body)):
                    raise HTTPException(422, f"The JSON is nested more than {MAX_NESTING} deep")
            return message

        await self.app(scope, receive_within_limits, send)
