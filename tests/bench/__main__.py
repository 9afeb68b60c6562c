"""Every benchmark, in one run: `python3 build.py bench [PART…]`. Leave the machine alone."""

import sys

import engine
import start
import table

from harness import built_site

PARTS = {
    "start": start.measure,
    "answers": lambda site: table.measure(site, table.answers),
    "thinking": lambda site: table.measure(site, table.thinking),
    "smoothness": lambda site: table.measure(site, table.smoothness),
    "leaks": lambda site: table.measure(site, table.leaks),
    "engine": lambda _site: engine.measure(),
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No benchmark is named {', '.join(unknown)}. There are: {', '.join(PARTS)}.")
with built_site() as site:
    for name in sys.argv[1:] or PARTS:
        for line in PARTS[name](site):
            print(line, flush=True)
