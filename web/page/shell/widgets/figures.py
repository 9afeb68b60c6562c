"""A table of figures. On a narrow screen it scrolls by itself, not with the page."""

from collections.abc import Iterable

from htpy import Node, div, table, tbody, th, thead, tr


def figures(columns: Iterable[Node], rows: Node, label: str) -> Node:
    return div(".scrolls", tabindex=0, role="group", aria_label=label)[
        table(".figures")[thead[tr[(th(scope="col")[name] for name in columns)]], tbody[rows]]
    ]
