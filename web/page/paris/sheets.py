"""Touristes à Paris to print and play."""

from htpy import Node

from page.paris.cards import sight_card
from page.shell.widgets.printing import cut_outs
from page.shell.words import t
from picaillos.paris.edition import ParisEdition


def sheets(edition: ParisEdition) -> Node:
    sights = [sight_card(edition, sight) for sight in edition.sight_cards]
    return cut_outs(t("Sight cards", "Cartes des monuments"), sights, (4, 4))
