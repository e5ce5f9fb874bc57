"""The browsers of the tests, and a server for them."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# The headless shell has no window around the page, and takes half the processor time.
PROGRAMS = {
    "chromium": ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    "firefox": ["firefox-esr", "firefox"],
}
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
FIREFOX_PREFERENCES = {
    # It looks up no name, so it reaches only the tests' own server.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    # These take processor time that a short visit never earns back.
    "javascript.options.wasm_optimizingjit": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


def program_of(browser):
    found = filter(None, map(shutil.which, PROGRAMS[browser]))
    return os.environ.get(browser.upper()) or next(found, None)


def launch(playwright, browser):
    if browser == "firefox":
        # The channel makes Playwright speak WebDriver BiDi, which an ordinary Firefox knows.
        return playwright.firefox.launch(
            executable_path=program_of(browser),
            channel="moz-firefox",
            firefox_user_prefs=FIREFOX_PREFERENCES,
            env={**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},
        )
    return playwright.chromium.launch(executable_path=program_of(browser), args=CHROMIUM_FLAGS)


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments, headers, **settings):
        self.more_headers = headers
        super().__init__(*arguments, **settings)

    def end_headers(self):
        for name, value in self.more_headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, headers=None):
    handler = partial(Handler, directory=folder, headers=headers or {})
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()
