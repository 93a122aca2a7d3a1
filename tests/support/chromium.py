"""Finds a browser for the tests. As a script, its exit status says whether there is one."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find_chromium(playwright, *, whole=False):
    """The headless shell needs less than half the processor time. Only the `whole` browser has every feature."""
    if chosen := os.environ.get("PEGWISE_CHROMIUM"):
        return chosen
    names = [] if whole else ["chromium-headless-shell"]
    names += ["chromium", "chromium-browser", "google-chrome"]
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, names)), own if Path(own).exists() else None)


def launch(playwright, *, whole=False, **options):
    path = find_chromium(playwright, whole=whole)
    assert path, "No Chromium was found. Run ./check, or set PEGWISE_CHROMIUM."
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, "--disable-gpu"], **options)


if __name__ == "__main__":
    with sync_playwright() as found:
        missing = find_chromium(found, whole="--whole" in sys.argv) is None
    sys.exit(missing)
