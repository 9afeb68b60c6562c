"""Set up what the checks need: a virtual environment with the pinned tools, and two browsers."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from pack.tools import ROOT, BuildError, keep_installed, run, say

VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")

# The shell first: it has no window to draw, and the tests take a third less time in it.
CHROMIUMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
FIREFOXES = (
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
)


def bare_python() -> Path:
    """The Python of .venv, which is created if need be."""
    if not PYTHON.exists():
        try:
            run("create .venv", sys.executable, "-m", "venv", VENV)
        except BuildError:
            PYTHON.unlink(missing_ok=True)  # Or the next run would trust a venv without pip.
            raise BuildError(
                "Python cannot create .venv: on Debian or Ubuntu, install python3-venv"
            ) from None
    return PYTHON


def install_tools() -> None:
    pins = ROOT / "requirements.txt"

    def install() -> None:
        say("Installing the test tools in .venv…")
        run("install the test tools", PYTHON, "-m", "pip", "install", "-r", pins)

    bare_python()
    keep_installed(VENV, [pins], install)
    sources = f"{ROOT / 'engine'}\n{ROOT / 'web'}\n"
    for packages in (*VENV.glob("lib/*/site-packages"), *VENV.glob("Lib/site-packages")):
        (packages / "picaillos-dev.pth").write_text(sources, encoding="utf-8")


def find_chromium() -> str | None:
    """The system's Chromium or Chrome. None leaves the choice to Playwright."""
    return _find("PICAILLOS_CHROMIUM", CHROMIUMS)


def find_firefox() -> str | None:
    return _find("PICAILLOS_FIREFOX", FIREFOXES)


def install_chromium() -> None:
    if find_chromium() or _apt_install(CHROMIUMS[0]):
        return
    if subprocess.call([PYTHON, "-m", "playwright", "install", "chromium"]):
        raise BuildError("the tests need Chromium or Chrome: install one or set PICAILLOS_CHROMIUM")


def install_firefox() -> None:
    if not find_firefox() and not _apt_install("firefox-esr"):
        say("Firefox was not found, so its tests are skipped: install it or set PICAILLOS_FIREFOX")


def _find(setting: str, usual: tuple[str, ...]) -> str | None:
    if chosen := os.environ.get(setting):
        if found := shutil.which(chosen):
            return found
        raise BuildError(f"{setting} names {chosen}, which is not a program")
    return next(filter(None, map(shutil.which, usual)), None)


def _apt_install(package: str) -> bool:
    """Install a Debian package, only where that needs no password: as root, as in a container."""
    if not shutil.which("apt-get") or not hasattr(os, "geteuid") or os.geteuid() != 0:
        return False
    say(f"Installing {package} with apt-get…")
    apt = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-o", "DPkg::Lock::Timeout=120")
    try:
        run("list Debian's packages", *apt, "update")
        run(f"install {package}", *apt, "install", "-y", "--no-install-recommends", package)
    except BuildError as error:
        say(str(error))
        return False
    return True
