"""Real Chromium: the system's, or else the one that Playwright installs."""

import shutil
from contextlib import closing, contextmanager
from pathlib import Path


class NoBrowser(Exception):
    pass


@contextmanager
def chromium():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        raise NoBrowser("Playwright is not installed") from None
    with sync_playwright() as playwright:
        path = shutil.which("chromium")
        if not path and not Path(playwright.chromium.executable_path).exists():
            raise NoBrowser("there is no Chromium: run `playwright install chromium`")
        with closing(playwright.chromium.launch(executable_path=path)) as browser:
            yield browser
