"""Each test runs at the server. One that is marked `at("server", "site")` also runs on the built site."""

from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from helpers import Server
from pegwise.store.database import Database
from site_database import SiteDatabase
from targets import Site, watched_context
from visitor import DESKTOP, PATIENCE, Visitor

pytest.register_assert_rewrite("random_player")
expect.set_options(timeout=PATIENCE)
TABLES = ("settings", "lessons", "lesson_places", "drills", "positions", "drafts", "results", "moves", "games")


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.browser)


def pytest_generate_tests(metafunc):
    if "target" in metafunc.fixturenames:
        mark = metafunc.definition.get_closest_marker("at")
        metafunc.parametrize("target", mark.args if mark else ["server"], indirect=True)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home")) as started:
        yield started


@pytest.fixture
def shared_server(tmp_path):
    with Server(tmp_path, "--shared") as started:
        yield started


@pytest.fixture(scope="session")
def site(site_folder):
    with Site(site_folder) as started:
        yield started


@pytest.fixture
def target(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def database(target, home):
    """The target's own database, emptied."""
    with closing(SiteDatabase(home) if isinstance(target, Site) else Database(target.home)) as opened:
        with opened.writing() as db:
            for table in TABLES:
                db.execute(f"DELETE FROM {table}")
        yield opened


@pytest.fixture
def visit(browser, target, database):
    """Opens a page. A script error, a breach of the policy or a request to anywhere else fails the test.

    At a server, each page has a browser of its own. On the site the games are in the browser, so each is a tab.
    """
    faults = target.faults if isinstance(target, Site) else []

    def context_for(at, using, options):
        if not isinstance(at, Site):
            return opened.enter_context(closing(watched_context(using, at.url, faults, **options)))
        if database.tab:
            assert not options, "On the site, the first page chooses the browser."
            return database.tab.context
        return opened.enter_context(closing(at.new_context(using, database, **options)))

    def open_page(path="/", *, size=DESKTOP, theme="light", at=target, using=browser, **options):
        page = context_for(at, using, options).new_page()
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=theme)
        return Visitor(page).goes_to(path)

    with ExitStack() as opened:
        yield open_page
    found = faults.copy()
    faults.clear()
    assert not found, "\n".join(found)
