"""The machine's own Chromium, kept off the network."""

import shutil
from contextlib import ExitStack, contextmanager

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The first is the same engine without the browser's own interface, which costs more than our pages."""
EXECUTABLE = next(filter(None, map(shutil.which, NAMES)), None)
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=EXECUTABLE, args=FLAGS)


class SharedChromium:
    """Started on first use, and kept until closed."""

    def __init__(self):
        self.running, self.browser = ExitStack(), None

    def get(self):
        self.browser = self.browser or self.running.enter_context(chromium())
        return self.browser

    def close(self):
        self.browser = None
        self.running.close()


shared_chromium = SharedChromium()
