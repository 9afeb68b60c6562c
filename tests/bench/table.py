"""The page in play: how fast it answers, whether it ever freezes, and whether it leaks."""

import statistics
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from targets import verdict

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "browser"))

import picaillos
from harness import PHONE, Visitor, chromium, play_to_the_end, run_python, serve, wait_for_status
from tables import from_menu, go_to, played, sit_at

FRAME_MS = 1000 / 60
NAMES = ["Agent", "Ada", "Bob", "Cléo", "Dan", "Eve", "Félix"]
SEATS = {"paris": 7, "oncle": 5}
PACES = [("fast", 1, 3), ("instant", 1, 3), ("fast", 4, 6)]
"""A pace, how many times the processor is slowed, and the most frames allowed."""
CLICKS = """async (count) => {
    const frame = () => new Promise(requestAnimationFrame);
    const task = () => new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(0);
    });
    const times = [];
    while (times.length < count && !document.querySelector("[data-result]")) {
        const choice = document.querySelector("#dock [data-action], dialog [data-action]");
        await frame();
        if (!choice) continue;
        // A player sees a choice, then takes a moment, and clicks at no fixed point of a frame.
        await task();
        await new Promise((resolve) => setTimeout(resolve, 300 + 17 * Math.random()));
        const start = performance.now();
        choice.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        await frame();
        await task(); // Runs once that frame has been laid out and painted.
        times.push(performance.now() - start);
    }
    return times;
}"""
WATCH = """() => {
    window.longest = 0;
    window.saves = [];
    const note = ({ duration }) => (longest = Math.max(longest, duration));
    new PerformanceObserver((all) => all.getEntries().forEach(note)).observe({ type: "longtask" });
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (...entry) {
        saves.push(performance.now());
        setItem.apply(this, entry);
    };
}"""
FRAMES = """() => {
    window.frames_ = [];
    let last = null;
    const tick = (now) => {
        const moving = document.getAnimations().some((it) => it.playState === "running");
        if (last !== null && (moving || window.dragging)) frames_.push(now - last);
        last = moving || window.dragging ? now : null;
        requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
}"""


def late_game(game, steps_left=50):
    """A full table of humans, near the end of a whole game."""
    match = played(picaillos.new_match(game, NAMES[: SEATS[game]], seed=1))
    return match.rewound(len(match.steps) - steps_left)


def answers(visitor, rounds=5) -> Iterator[str]:
    """The cases take turns, so that a busy machine slows all alike."""
    cases = [(game, *case) for game in SEATS for case in PACES]
    taken = [[click_about(visitor, *case[:3]) for case in cases] for _ in range(rounds)]
    for (game, pace, slowdown, most), runs in zip(cases, zip(*taken, strict=True), strict=True):
        tails = [statistics.quantiles(frames, n=20)[-1] for frames in runs]
        tail, usual = statistics.median(tails), statistics.median(map(statistics.median, runs))
        yield (
            f"Click to answer, {game}, {pace} pace, processor / {slowdown}: {tail:.1f} frames at "
            f"the 95th percentile ({min(tails):.1f} to {max(tails):.1f}), {usual:.1f} median "
            f"({verdict(tail, most)})"
        )


def click_about(visitor, game, pace, slowdown):
    """The frames that each of 40 clicks took."""
    page = sit_at(visitor, late_game(game), f"?lang=en&pace={pace}")
    wait_for_status(page, "offline")  # Late in a game, the site has long been stored.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    times = page.evaluate(CLICKS, 40)
    visitor.close()
    return [time / FRAME_MS for time in times]


def thinking(visitor) -> Iterator[str]:
    """Experts in every seat, from a cold start, then the review of their game."""
    for game, options in (("paris", {}), ("paris", {"open_hand": True}), ("oncle", {})):
        match = picaillos.new_match(game, NAMES[:5], seed=1, **options)
        page = sit_at(visitor, match)
        from_menu(page, "Players and seats")
        for seat in range(5):
            page.select_option(f"#field-seat-{seat}", "expert")
        page.evaluate(WATCH)
        page.keyboard.press("Escape")
        page.wait_for_selector("[data-result]")
        longest, saves = page.evaluate("[longest, saves]")
        slowest = max(b - a for a, b in pairwise(saves)) / 1000
        go_to(page, f"#/review/{match.heading.id}")
        page.evaluate("new Promise((done) => setTimeout(() => done((longest = 0)), 100))")
        page.wait_for_selector("#chances .chart")
        name = " ".join([game, *options])
        yield f"Slowest expert decision, {name}: {slowest:.2f} s ({verdict(slowest, 1)})"
        for during, task in (("play", longest), ("review", page.evaluate("longest"))):
            shown = f"{task:.0f}" if task else "under 50"
            yield f"Longest task, {name}, {during}: {shown} ms ({verdict(task, 100)})"
        visitor.close()


def smoothness(visitor) -> Iterator[str]:
    def dropped(page):
        gaps = page.evaluate("frames_.splice(0)")
        late = sum(round(gap / FRAME_MS) - 1 for gap in gaps if gap > FRAME_MS)
        return f"{late} of {late + len(gaps)} frames dropped"

    page = sit_at(visitor, late_game("paris"), "?lang=en", viewport=PHONE)
    page.evaluate(FRAMES)
    page.evaluate(CLICKS, 12)
    yield f"Dice, walks and the view following, on a phone's screen: {dropped(page)}"
    page.wait_for_selector("[data-action]")
    page.mouse.move(100, 350)
    page.mouse.down()
    page.evaluate("window.dragging = true")
    for corner in [(300, 350), (300, 450), (100, 450), (100, 350)]:
        page.mouse.move(*corner, steps=40)
    yield f"Dragging the map: {dropped(page)}"
    visitor.close()


def leaks(visitor) -> Iterator[str]:
    page = visitor.visit()
    devtools = page.context.new_cdp_session(page)
    sizes = {}
    for number in range(1, 21):
        page.click(f"[data-start={'paris' if number % 2 else 'oncle'}]")
        play_to_the_end(page, 20_000)
        if number in (2, 20):
            sizes[number] = weigh(page, devtools)
        go_to(page, "#/")
    for name, after_2 in sizes[2].items():
        ratio = sizes[20][name] / after_2
        yield (
            f"{name}: {sizes[20][name]:,.0f} after 20 games, {after_2:,.0f} after 2, "
            f"{ratio:.2f} times ({verdict(ratio, 1.1)})"
        )
    visitor.close()


def weigh(page, devtools):
    """On the rules page of Paris: the same screen both times, which the lobby would not be."""
    go_to(page, "#/rules/paris")
    for _ in range(2):  # Each collector frees what the other was holding.
        run_python(page, "import gc\nanswer = gc.collect()")
        devtools.send("HeapProfiler.collectGarbage")
    wasm = run_python(page, "import pyodide_js\nanswer = pyodide_js._module.HEAPU8.length")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    nodes = devtools.send("Memory.getDOMCounters")["nodes"]
    return {"Memory in kB, WebAssembly and JavaScript": (wasm + heap) / 1000, "DOM nodes": nodes}


def measure(site, part) -> Iterator[str]:
    with serve(site) as host, chromium() as browser:
        visitor = Visitor(browser, host.url)
        yield from part(visitor)
        assert visitor.errors == []
