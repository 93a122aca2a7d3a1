from contextlib import closing

import pytest
from playwright.sync_api import expect

from helpers import Server
from pegwise.solver.search.solve import warm_up
from pegwise.store.database import Database
from visitor import DESKTOP, Visitor

pytest.register_assert_rewrite("random_player")
PATIENCE = 20_000
expect.set_options(timeout=PATIENCE)


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    # If the solver has to be compiled, no page should be kept waiting for that.
    warm_up()
    with Server(tmp_path_factory.mktemp("home")) as started:
        yield started


@pytest.fixture
def shared_server(tmp_path):
    with Server(tmp_path, "--shared") as started:
        yield started


@pytest.fixture
def database(server):
    """The running server's own database, emptied."""
    with closing(Database(server.home)) as opened:
        with opened.writing() as db:
            for table in (
                "settings",
                "lessons",
                "lesson_places",
                "drills",
                "positions",
                "drafts",
                "results",
                "moves",
                "games",
            ):
                db.execute(f"DELETE FROM {table}")
        yield opened


@pytest.fixture
def visit(browser, server, database):
    """Opens a page in a browser of its own. A script error or a request to anywhere else fails the test."""
    contexts, faults = [], []

    def open_page(path="/", *, size=DESKTOP, theme="light", at=server, clock=None, **options):
        context = browser.new_context(
            viewport=size, color_scheme=theme, base_url=at.url, reduced_motion="reduce", **options
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        own = (at.url, f"blob:{at.url}")
        context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        if clock:
            context.clock.install(time=clock)
        page = context.new_page()
        page.goto(path)
        return Visitor(page)

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
