"""Drives the system's Firefox and WebKitGTK, which Playwright cannot. They take any address, and know no game.

As a script, it prints the Debian packages that are missing.
"""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from marionette_driver import errors, keys
from marionette_driver.marionette import Marionette
from pyvirtualdisplay import Display
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from skipping import skip_except_in_ci

PATIENCE = 60
WIDTH, HEIGHT = 1366, 900
CSS = "css selector"
IS_MOVING = """
    const willEnd = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
    return document.getAnimations().some((animation) => animation.playState === "running" && willEnd(animation));
"""

# For each browser, the Debian packages that it needs, and the names that each one's program goes by.
NEEDS = {
    "firefox": {"firefox-esr": ["firefox-esr", "firefox"]},
    "webkit": {"webkit2gtk-driver": ["WebKitWebDriver"], "xvfb": ["Xvfb"]},
}
# Marionette's own settings switch off updates, telemetry and most other background requests. These are the rest.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "network.dns.disabled": True,
    "network.dns.disablePrefetch": True,
    "network.http.speculative-parallel-limit": 0,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "toolkit.telemetry.unified": False,
}


class Browser:
    """One window. Marionette and Selenium both follow WebDriver, so they differ in little but their spelling."""

    def __init__(self, driver):
        self.driver = driver

    def find_all(self, selector):
        return self.driver.find_elements(CSS, selector)

    def waits_until(self, ready, what):
        redrawn = (errors.StaleElementException, StaleElementReferenceException)
        wait = WebDriverWait(self.driver, PATIENCE, poll_frequency=0.05, ignored_exceptions=redrawn)
        return wait.until(lambda _: ready(), f"Never saw {what}.")

    def find(self, selector, index=0):
        """Waits until it is on show."""

        def shown():
            found = self.find_all(selector)
            return len(found) > index and found[index].is_displayed() and found[index]

        return self.waits_until(shown, selector)

    def click(self, selector, index=0):
        self.waits_until(lambda: self.find(selector, index).is_enabled(), f"{selector} enabled")
        self.find(selector, index).click()

    def sees(self, selector, text):
        self.waits_until(lambda: text in self.find(selector).text, f"{text!r} in {selector}")

    def sees_count(self, selector, count):
        self.waits_until(lambda: len(self.find_all(selector)) == count, f"{count} of {selector}")

    def run(self, script):
        return self.driver.execute_script(script)

    def save_screenshot(self, path):
        self.waits_until(lambda: not self.run(IS_MOVING), "the page at rest")
        Path(path).write_bytes(self.picture())


class Firefox(Browser):
    def open(self, url):
        self.driver.navigate(url)

    def type_line(self, text):
        self.driver.actions.sequence("key", "keyboard").send_keys(text + keys.Keys.ENTER).perform()

    def picture(self):
        return self.driver.screenshot(format="binary", full=False)


class WebKit(Browser):
    def open(self, url):
        self.driver.get(url)

    def type_line(self, text):
        webdriver.ActionChains(self.driver).send_keys(text, webdriver.Keys.ENTER).perform()

    def picture(self):
        return self.driver.get_screenshot_as_png()


def find_program(names):
    return next(filter(None, map(shutil.which, names)), None)


def missing_packages(name):
    return [package for package, programs in NEEDS[name].items() if not find_program(programs)]


@contextmanager
def start_firefox(folder):
    # Debian has no geckodriver, so this speaks Firefox's own protocol.
    driver = Marionette(
        app="fxdesktop",
        bin=find_program(NEEDS["firefox"]["firefox-esr"]),
        port=0,
        headless=True,
        prefs=QUIET_FIREFOX,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=WIDTH, height=HEIGHT)
        yield Firefox(driver)
    finally:
        driver.cleanup()


@contextmanager
def start_webkit(folder):
    with Display(size=(WIDTH, HEIGHT), manage_global_env=False) as display:
        # Left alone, GTK would prefer a Wayland desktop to the hidden screen.
        variables = display.env() | {"GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), env=variables, log_output=str(folder / "webkit.log")
        )
        with webdriver.WebKitGTK(service=service) as driver:
            driver.set_window_rect(width=WIDTH, height=HEIGHT)
            yield WebKit(driver)


@contextmanager
def launch(name, folder):
    """A browser with a new profile, and its log in `folder`. A missing one skips the test, except in CI."""
    if missing := missing_packages(name):
        skip_except_in_ci(f"Testing {name} needs these Debian packages, or their like: {' '.join(missing)}.")
    start = {"firefox": start_firefox, "webkit": start_webkit}[name]
    with pytest.MonkeyPatch.context() as patch:
        # Selenium Manager does not run when it is given a driver. If it ever did, it must fetch and report nothing.
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        patch.setenv("MOZ_CRASHREPORTER_DISABLE", "1")
        # Firefox heeds Marionette's stand-in for its settings server only with this.
        patch.setenv("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1")
        # Nothing is written into the developer's own folders.
        patch.setenv("HOME", str(folder))
        with start(folder) as browser:
            yield browser


if __name__ == "__main__":
    print(*(package for name in NEEDS for package in missing_packages(name)))
