"""The illustrated rules of Touristes à Paris."""

from htpy import Node

from page.shell.widgets.rulebook import key
from picaillos.paris.edition import ParisEdition


def rules(edition: ParisEdition) -> Node:
    return key()
