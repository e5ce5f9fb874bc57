"""Serves the site that tests/web/run has built, and opens it in Chromium and in Firefox."""

import os
from functools import cache, partial

import pytest
from browsers import launch, program_of, serving
from playwright.sync_api import expect, sync_playwright
from visitor import PATIENCE, Visitor


def pytest_configure(config):
    config.addinivalue_line("markers", "both_browsers: runs in Firefox too, by default")
    config.addinivalue_line("markers", "chromium_only: needs what Firefox's driver lacks")


def pytest_generate_tests(metafunc):
    if "browser" not in metafunc.fixturenames:
        return
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    is_wanted = "both_browsers" in marks or os.environ.get("PARLOUR_ALL_IN_FIREFOX")
    in_firefox = program_of("firefox") and is_wanted and "chromium_only" not in marks
    names = ["chromium", "firefox"] if in_firefox else ["chromium"]
    metafunc.parametrize("browser", names, indirect=True)


@pytest.fixture(scope="session")
def site():
    with serving(os.environ["PARLOUR_SITE"]) as address:
        yield address


@pytest.fixture(scope="session")
def browsers():
    """Gives a browser by its name, and starts it the first time."""
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield cache(partial(launch, playwright))


@pytest.fixture
def browser(request, browsers):
    return browsers(request.param)


@pytest.fixture
def visit(browser, site):
    """Makes visitors, each with storage of its own. An error on a console fails the test."""
    visitors = []

    def visit(**settings):
        visitors.append(Visitor.arrive(browser, site, **settings))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def newcomer(visit):
    """A visitor whose page has not been loaded yet."""
    return visit()


@pytest.fixture(scope="session")
def regulars(site):
    return cache(lambda browser: Visitor.arrive(browser, site))


@pytest.fixture
def visitor(browser, regulars):
    """A visitor with nothing stored. Tests share its page, since loading one is slow."""
    visitor = regulars(browser)
    visitor.start_afresh()
    yield visitor
    assert visitor.errors == []
