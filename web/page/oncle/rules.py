"""The illustrated rules of L'Oncle d'Amérique."""

from htpy import Node

from page.shell.widgets.rulebook import key
from picaillos.oncle import Edition


def rules(edition: Edition) -> Node:
    return key()
