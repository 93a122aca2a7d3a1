"""The page must work on iOS 16 and on Chrome and Firefox of the same age, none of which can be run here."""

import re

from pegwise.page import STATIC

TOO_NEW = {
    ".css": r"light-dark\(|:has\(|color-mix\(|subgrid|@container|\dcq[whib]|@media[^{]*[<>]|@starting-style|^\s*&",
    ".js": r"\.to(Sorted|Reversed|Spliced)|checkVisibility|groupBy|withResolvers|Signal\.any|\.aria[A-Z]|\(\?<[=!]",
    ".html": r"popover|importmap",
}


def test_nothing_is_used_that_they_lack():
    files = [file for file in STATIC.parent.rglob("*") if file.suffix in TOO_NEW]
    assert {file.suffix for file in files} == set(TOO_NEW)
    found = [(file.name, re.search(TOO_NEW[file.suffix], file.read_text("utf-8"), re.MULTILINE)) for file in files]
    assert not [(name, match[0]) for name, match in found if match]


def test_webkit_has_its_prefix_for_user_select():
    styles = "".join(file.read_text("utf-8") for file in STATIC.glob("css/*.css"))
    assert styles.count(" user-select:") == styles.count("-webkit-user-select:") > 0
