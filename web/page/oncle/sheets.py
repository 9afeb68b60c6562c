"""L'Oncle d'Amérique to print and play."""

from htpy import Node

from page.oncle.art import uncle
from page.shell.widgets.printing import banknotes
from picaillos.oncle import Edition


def sheets(edition: Edition) -> Node:
    return banknotes("Saccassous", {100: 42}, "dollars", uncle("pleased"))
