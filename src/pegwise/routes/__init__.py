"""What the page can ask for, by address. A route turns a request into one call of the service.

They know no web framework: the server hands them to FastAPI, and the site calls them in the browser.
"""

from collections.abc import Iterator
from importlib import import_module

from pegwise.routes.route import Route

# What the first screen needs comes first.
GROUPS = (
    "games",
    "settings",
    "hints",
    "matches",
    "assistant",
    "reviews",
    "history",
    "practice",
    "lessons",
    "drills",
    "puzzles",
)


def routes_of(group: str) -> list[Route]:
    found: list[Route] = import_module(f"pegwise.routes.{group}").routes.listed
    return found


def all_routes() -> Iterator[Route]:
    """A group is imported only when it is reached, so that a first move need not wait for the coach."""
    for group in GROUPS:
        yield from routes_of(group)
