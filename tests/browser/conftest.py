"""Fixtures for the browser tests: one build a run, one host and one Chromium a worker."""

import os
from pathlib import Path

import pytest

import harness
from pack.site import build
from pack.tools import one_at_a_time


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site. $PICAILLOS_SITE names one to reuse."""
    if given := os.environ.get("PICAILLOS_SITE"):
        return Path(given)
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with one_at_a_time("test-site"):
        if not folder.exists():
            build(folder)
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    with harness.serve(site) as host:
        yield host.url


@pytest.fixture
def host(site):
    """A host for this test alone, to stop or to break: `visit(url=host.url)`."""
    with harness.serve(site) as host:
        yield host


@pytest.fixture(scope="session")
def browser():
    with harness.chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, site_url):
    """`visit(query, init_script=…, **context_options)` gives a ready page in a fresh profile.

    The test fails on any error that `visit.expect_errors(pattern)` has not announced.
    """
    visitor = harness.Visitor(browser, site_url)
    yield visitor
    visitor.close()
    if errors := visitor.unexpected_errors():
        pytest.fail("\n".join(errors), pytrace=False)
