"""Refuses a request body that is too large or too deeply nested, before anything parses it."""

import re
from itertools import accumulate

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pegwise.notation.files import size_in_words
from pegwise.play.records.history_file import MAX_HISTORY_BYTES

USUAL_BYTES = 100_000
# JSON can spell each character of a 1 MB transcript with several.
LARGER = {"transcript": 3_000_000, "preview": 3_000_000, "file": 3_000_000, "history": MAX_HISTORY_BYTES}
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
