"""Finds a Chromium for the browser tests. `python -m tests.chromium` fetches one if need be."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = [
    "--disable-gpu",
    # Repainting only what changed leaves stray pixels, which would fail a comparison of screens.
    "--disable-partial-raster",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
ADVICE = """The browser tests need Chromium. None is on PATH, and Playwright could not fetch one.
Install it, then try again:
  Debian, Ubuntu   sudo apt install chromium
  Fedora           sudo dnf install chromium
  elsewhere        put Chromium or Chrome on PATH as `chromium`"""


def on_path():
    return next(filter(None, map(shutil.which, NAMES)), None)


async def launch(playwright):
    """The Chromium on PATH, else the one that Playwright fetched."""
    path = on_path() or playwright.chromium.executable_path
    if not shutil.which(path):
        raise RuntimeError("No Chromium was found. Run `python -m tests.chromium` to get one.")
    return await playwright.chromium.launch(executable_path=path, args=QUIET)


def fetched():
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def main():
    if on_path() or fetched():
        return
    print("No Chromium is on PATH: asking Playwright to fetch one ...", flush=True)
    fetch = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if subprocess.run(fetch, check=False).returncode:
        sys.exit(ADVICE)


if __name__ == "__main__":
    main()
