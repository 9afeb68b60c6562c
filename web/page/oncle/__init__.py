"""L'Oncle d'Amérique on the page. The lobby imports this file alone; the rest starts at `box`."""

from page.shell.lids import Lid
from picaillos.core.text import Text

LID = Lid(
    "oncle",
    "L’Oncle d’Amérique",
    Text(
        "Take your inheritance to the stock exchange, watch the papers and be first to a fortune.",
        "Placez l’héritage en Bourse, guettez les journaux et faites fortune avant les autres.",
    ),
    facts=Text("3 to 5 players, human or computer", "3 à 5 joueurs, humains ou ordinateurs"),
)
