"""Serves the site that tests/web/run has built, and opens it in Chromium."""

import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright
from visitor import PATIENCE, Visitor

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site():
    handler = partial(QuietHandler, directory=os.environ["PARLOUR_SITE"])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ["CHROMIUM"], args=FLAGS)


@pytest.fixture
def visit(browser, site):
    """Makes visitors, each with storage of its own. An error on a console fails the test."""
    visitors = []

    def visit(**settings):
        visitors.append(Visitor(browser, site, **settings))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def visitor(visit):
    return visit()
