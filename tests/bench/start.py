"""Start-up, beside a stock PyScript page with an empty script and the same versions.

Each round gives each page a new Chromium with an empty profile on disk. A time runs from the
navigation until a game can be started (for the stock page, until its script has run). The return
visit is a new tab, opened once the first is closed. The host gzips everything, and the bytes are
all that it sends until the site is ready for offline play. The processor time of the
tab's main thread is given too: on a busy machine, it is far steadier than the clock.
"""

import json
import shutil
import statistics
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import BrowserContext, Playwright, sync_playwright
from targets import verdict

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "browser"))

from harness import TIMEOUT_MS, built_site, launch_options, serve, wait_for_status
from harness_server import Host
from pack.tools import NODE_MODULES

__all__ = ["Row", "measure"]

STOCK_PAGE = f"""<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{json.dumps({"interpreter": "./pyodide/pyodide.mjs"})}'></script>
<script>addEventListener("py:done", () => document.documentElement.dataset.state = "ready")</script>
"""
STOPWATCH = """
window.started = new Promise((resolve) => new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") resolve(performance.now() / 1000);
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }));
"""
MEASURES = (
    ("First visit", "s", 0.9),
    ("First visit, main thread", "s", 0.9),
    ("Return visit", "s", 0.6),
    ("Return visit, main thread", "s", 0.6),
    ("Bytes of a first visit", "MB", 1.15),
)


@dataclass(frozen=True)
class Row:
    name: str
    unit: str
    ours: float
    stock: float
    target: float

    @property
    def ratio(self) -> float:
        return self.ours / self.stock

    def __str__(self) -> str:
        return (
            f"{self.name}: {self.ours:.2f} {self.unit} beside {self.stock:.2f} {self.unit}, "
            f"{self.ratio:.2f} times ({verdict(self.ratio, self.target)})"
        )


def measure(site: Path, rounds: int = 5) -> list[Row]:
    """The medians. The two pages take turns, so that a busy machine slows both alike."""
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(site, compress=True) as our_host,
        serve(_stock_site(Path(folder)), compress=True) as stock_host,
        sync_playwright() as playwright,
    ):
        ours, stock = [], []
        for _ in range(1 + rounds):
            ours.append(_two_visits(playwright, our_host, works_offline=True))
            stock.append(_two_visits(playwright, stock_host, works_offline=False))
    # The first round is left out: the host spends it compressing.
    medians = (map(statistics.median, zip(*runs[1:], strict=True)) for runs in (ours, stock))
    return [
        Row(name, unit, our_median, stock_median, target)
        for (name, unit, target), our_median, stock_median in zip(MEASURES, *medians, strict=True)
    ]


def _stock_site(folder: Path) -> Path:
    shutil.copytree(NODE_MODULES / "pyodide", folder / "pyodide")
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", folder / "pyscript")
    (folder / "index.html").write_text(STOCK_PAGE, encoding="utf-8")
    return folder


def _two_visits(playwright: Playwright, host: Host, *, works_offline: bool) -> tuple[float, ...]:
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(profile, **launch_options()) as context,
    ):
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(STOPWATCH)
        host.sent.clear()
        first = _visit(context, host.url, works_offline)
        megabytes = sum(size for _, size in host.sent) / 1e6
        return *first, *_visit(context, host.url, works_offline), megabytes


def _visit(context: BrowserContext, url: str, works_offline: bool) -> tuple[float, float]:
    with context.new_page() as page:
        page.wait_for_timeout(1000)  # A browser that has just opened a tab is still busy.
        devtools = context.new_cdp_session(page)
        devtools.send("Performance.enable")
        page.goto(url)
        seconds = page.evaluate("window.started")
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        if works_offline:
            wait_for_status(page, "offline")
        return seconds, next(each["value"] for each in metrics if each["name"] == "ThreadTime")


if __name__ == "__main__":
    with built_site() as built:
        print(*measure(built), sep="\n")
