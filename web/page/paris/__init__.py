"""Touristes à Paris on the page. The lobby imports this file alone; the rest starts at `box`."""

from page.shell.lids import Lid
from picaillos.core.text import Text

LID = Lid(
    "paris",
    "Touristes à Paris",
    Text(
        "See the sights, mind your purse and catch your train, one step ahead of the Agent.",
        "Visitez les monuments, ménagez votre bourse et attrapez votre train, sans vous faire "
        "pincer par l’Agent.",
    ),
    facts=Text("3 to 7 players, human or computer", "3 à 7 joueurs, humains ou ordinateurs"),
    album=Text("Ticket book", "Carnet à souches"),
)
