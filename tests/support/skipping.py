"""A developer may lack a program that some tests need. CI may not."""

import os

import pytest


def skip_except_in_ci(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)
