"""A poor network between one page and the server. Replies can come late on the site too, but are never lost there."""

from contextlib import contextmanager

BACKEND = (
    """document.querySelector("script[type=module]").src.replace(/(app|site\\/main)\\.js$/, "common/backend.js")"""
)
# Until the page is loaded again, `then` comes between each reply to a matching address and the page.
AFTER_REPLIES = """async (pattern) => {
  const { backend } = await import(BACKEND);
  const send = backend.send, then = THEN;
  backend.send = async (address, ...rest) => {
    const answer = await send(address, ...rest);
    if (new RegExp(pattern).test(address)) await then(answer);
    return answer;
  };
}"""


def _after_replies(page, pattern, then):
    page.evaluate(AFTER_REPLIES.replace("BACKEND", BACKEND).replace("THEN", then), pattern)


def delay(page, pattern, milliseconds):
    _after_replies(page, pattern, f"() => new Promise((resolve) => setTimeout(resolve, {milliseconds}))")


def hold(page, pattern):
    page.evaluate("void (window.held = new Promise((resolve) => { window.release = resolve }))")
    _after_replies(page, pattern, "() => window.held")


def release(page):
    page.evaluate("window.release()")


@contextmanager
def answer_to(page, pattern):
    """Waits for a reply to what is done inside. A delay that is set up inside is not waited for."""
    page.evaluate("window.answered = false")
    _after_replies(page, pattern, "() => { window.answered = true }")
    yield
    page.wait_for_function("() => window.answered")


def lose_replies(page, glob, times=None):
    """The server does what was asked, and the page never hears."""

    def lose(route):
        route.fetch()
        route.abort()

    page.route(glob, lose, times=times)


def lose_requests(page, glob, times=None):
    page.route(glob, lambda route: route.abort(), times=times)


def mend(page):
    page.unroute_all(behavior="ignoreErrors")
