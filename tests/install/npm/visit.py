"""Prints what the page shows in Chromium: from Vite's server, and then as Vite has built it."""

import re
import subprocess
import sys
from contextlib import contextmanager

from browsers import launch, serving
from playwright.sync_api import sync_playwright


@contextmanager
def developing(vite):
    command = [vite, "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            lines = (re.sub(r"\x1b\[\d+m", "", line) for line in server.stdout)
            yield next(line.split()[-1] for line in lines if "http://" in line)
        finally:
            server.terminate()


with sync_playwright() as playwright:
    page = launch(playwright, "chromium").new_page()
    page.on("pageerror", lambda error: print(error, file=sys.stderr))
    for site in (developing(sys.argv[1]), serving("dist")):
        with site as address:
            page.goto(address)
            print(page.text_content("output", timeout=120_000))
