from contextlib import closing

import pytest
from support import skip_outside_ci

from lessonkit.browser import runtime
from lessonkit.browser.node import PagePython


@pytest.fixture(scope="session")
def page_python():
    if not runtime.is_ready():
        skip_outside_ci(runtime.MISSING)
    with closing(PagePython()) as python:
        yield python
