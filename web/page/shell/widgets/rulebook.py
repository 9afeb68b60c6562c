"""The parts of a rules page, which tell the original rules from ours."""

from typing import Literal

from htpy import Node, div, li, span, ul

from page.shell.words import t

Origin = Literal["book", "ruling", "ours"]


def origin(kind: Origin) -> Node:
    """A tag to put after the words that it covers."""
    words = {
        "book": t("rulebook", "règle d'origine"),
        "ruling": t("our ruling", "notre arbitrage"),
        "ours": t("our invention", "notre invention"),
    }
    return [" ", span(class_=f"origin origin-{kind}")[words[kind]], " "]


def rule(*content: Node, picture: Node = None) -> Node:
    """A paragraph, with an SVG beside it."""
    return div(".rule")[picture, content]


def key() -> Node:
    return ul[
        li[origin("book"), t("The original rulebook says so.", "La règle d'époque le dit.")],
        li[
            origin("ruling"),
            t(
                "The rulebook is silent or unclear, so we decided.",
                "La règle est muette ou obscure : nous avons tranché.",
            ),
        ],
        li[
            origin("ours"),
            t(
                "A lost component that we made anew, or an option that we added.",
                "Une pièce perdue que nous avons refaite, ou une option de notre cru.",
            ),
        ],
    ]
