"""The interface's icons, from `art/icons.svg`."""

from htpy import Element, Node, button, span, svg

from page.shell.widgets.shapes import use


def icon(name: str) -> Node:
    return svg(".icon", aria_hidden="true")[use(href=f"art/icons.svg#{name}")]


def tool(name: str, words: str, wiring: dict[str, str], **more: str | bool | None) -> Element:
    """A button that shows only its icon where room is short."""
    return button(".tool", wiring, type="button", title=words, **more)[
        icon(name), span(".tool-words")[words]
    ]
