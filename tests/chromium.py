"""Finds a Chromium or Chrome for the browser tests, or installs one. `make test` runs this first."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell comes first: it opens a page several times faster than the whole browser.
HEADLESS_SHELL = "chromium-headless-shell"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
APPLICATIONS = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"]
# Less work for each page: fewer processes, less garbage collection, and one frame for all of a tab's pages,
# which also lets a test hear an error raised as a page is left.
# They replace Playwright's list of disabled features, of which the first two matter here.
LEAN = [
    "--disable-features=PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,RenderDocument,"
    "SpareRendererForSitePerProcess,PartitionAllocBackupRefPtr,PartitionAllocMemoryReclaimer",
    "--enable-features=NetworkServiceInProcess2",
    *("--disable-site-isolation-trials", "--in-process-gpu", "--disable-software-rasterizer"),
    "--js-flags=--single-threaded-gc --no-memory-reducer --no-flush-bytecode --min-semi-space-size=32",
]


def find(playwright, whole=False):
    if chosen := os.environ.get("CHROMIUM"):
        return chosen
    places = (
        *(() if whole else (HEADLESS_SHELL,)),
        *NAMES,
        *APPLICATIONS,
        playwright.chromium.executable_path,
    )
    return next(filter(None, map(shutil.which, places)), None)


def install():
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0:
        print("No Chromium or Chrome found: installing Debian's chromium package.", flush=True)
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(
            ["apt-get", "install", "-y", "-qq", "chromium", HEADLESS_SHELL], check=True, env=environment
        )
    else:
        print("No Chromium or Chrome found: downloading Playwright's Chromium.", flush=True)
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


def launch(playwright, whole=False, lean=False):
    """`whole` passes over the headless shell, for what only a real browser does. `lean` is for the shell."""
    if not find(playwright, whole):
        install()
    path = find(playwright, whole)
    return playwright.chromium.launch(
        executable_path=path, args=QUIET + LEAN * (lean and HEADLESS_SHELL in path)
    )


if __name__ == "__main__":
    with sync_playwright() as driver:
        try:
            browser = launch(driver)
        except subprocess.CalledProcessError:
            sys.exit("The browser tests need Chromium or Chrome: install one, or set CHROMIUM to its path.")
        print(f"Browser tests use Chromium {browser.version} ({find(driver)}).")
