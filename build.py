"""Build, serve and test Picaillos. Each command installs what it needs: see docs/building.md."""

import argparse
import subprocess
import sys
from pathlib import Path

# This file keeps to old syntax, so that an old Python gets as far as saying so.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("build.py: Python 3.11 or later is needed")

ROOT = Path(__file__).resolve().parent
sys.path[:0] = [str(ROOT / "engine"), str(ROOT / "web")]

from pack import downloads, site, workshop  # noqa: E402
from pack.tools import BuildError, say  # noqa: E402

CHECKS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
SCRIPTS = {"bench": "tests/bench/__main__.py", "screenshots": "tests/browser/screenshots.py"}


def build(out: Path) -> int:
    site.build(out)
    say(f"The site is in {out}")
    return 0


def serve(out: Path, port: int) -> int:
    from picaillos.cli import site as server
    from picaillos.core.errors import BadInput

    site.build(out)
    try:
        server.serve(port, out)
    except BadInput as error:
        raise BuildError(str(error)) from error
    return 0


def test(pytest_arguments: list[str]) -> int:
    """Run every check, even after one fails, so that one run shows all there is to mend."""
    set_up()
    workshop.install_firefox()
    failed = []
    for tool, *arguments in (
        *CHECKS,
        ["pytest", "-n", "2", "--dist", "worksteal", *pytest_arguments],
    ):
        say(f"$ {' '.join([tool, *arguments])}")
        if subprocess.call([workshop.PROGRAMS / tool, *arguments], cwd=ROOT):
            failed.append(" ".join([tool, *arguments]))
    say(f"Failed: {'; '.join(failed)}" if failed else "Every check passed.")
    return 1 if failed else 0


def run_script(path: str, arguments: list[str]) -> int:
    set_up()
    return subprocess.call([workshop.PYTHON, path, *arguments], cwd=ROOT)


def set_up() -> None:
    downloads.install_npm_packages()
    workshop.install_tools()
    workshop.install_chromium()


def main(arguments: list[str]) -> int:
    first, *rest = arguments or ["build"]
    if first == "test":
        return test(rest)
    if first in SCRIPTS:
        return run_script(SCRIPTS[first], rest)
    parser = argparse.ArgumentParser(
        description="Build, serve and test Picaillos.",
        epilog="Whatever follows test, bench or screenshots goes to pytest or to that script.",
    )
    parser.add_argument(
        "command", nargs="?", default="build", choices=["build", "serve", "test", *SCRIPTS]
    )
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="default: dist")
    parser.add_argument("--port", type=int, default=8000, help="for serve; default: 8000")
    options = parser.parse_args(arguments)
    if options.command not in ("build", "serve"):
        parser.error(f"{options.command} must come first")
    return serve(options.out, options.port) if options.command == "serve" else build(options.out)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        say(f"build.py: {error}")
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
