"""Where PyScript comes in. The one module that names both games."""

from page import oncle, paris
from page.shell import app
from page.shell.lids import LIDS


def start() -> None:
    LIDS.update({lid.name: lid for lid in (paris.LID, oncle.LID)})
    app.start()
