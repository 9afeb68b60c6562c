"""The rules of moving: Tourists, red tracks, the Agent and the way to the station."""

from htpy import Node, div

from page.paris import rules_diagrams as diagrams
from page.paris.cards import stub, vignette
from page.shell.widgets.rulebook import book, chapter, rule, ruling
from page.shell.words import t
from picaillos.paris import tariff
from picaillos.paris.edition import ParisEdition


def walking() -> Node:
    return chapter(
        t("Walking", "La promenade"),
        div(".illustrations")[diagrams.walk(), diagrams.loop()],
        rule(
            book(
                t(
                    "Roll one die and take exactly that many steps, along any streets. Every "
                    "point is one step, be it a little square or a cathedral. Cross the Seine by "
                    "its bridges only.",
                    "Lancez un dé et faites exactement ce nombre de pas, par les rues qui vous "
                    "plaisent. Chaque point compte pour un, petit carré ou cathédrale. La Seine "
                    "ne se franchit que par les ponts.",
                )
            )
        ),
        rule(
            book(
                t(
                    "Never enter a point twice in one move. You may, though, end where you began, "
                    "by a real loop of 3 steps or more.",
                    "Ne passez jamais deux fois par le même point dans un coup. Vous pouvez "
                    "toutefois revenir à votre point de départ, par une vraie boucle d'au moins 3 "
                    "pas.",
                )
            )
        ),
        rule(
            book(
                t(
                    "Two Tourists never share a point, but the Agent may share anyone's.",
                    "Deux Touristes ne s'arrêtent jamais sur le même point ; l'Agent, lui, peut "
                    "partager celui de n'importe qui.",
                )
            ),
            ruling(
                t(
                    "You may walk past another Tourist. Walking onto or past the Agent costs "
                    "nothing.",
                    "Vous pouvez dépasser un autre Touriste. Rejoindre ou dépasser l'Agent ne "
                    "coûte rien.",
                )
            ),
        ),
        rule(
            book(
                t(
                    "A point acts on you only if you stop there, and does so every time. To visit "
                    "your sight, stop exactly on it.",
                    "Un point n'agit que si vous vous y arrêtez, et il agit à chaque fois. Pour "
                    "visiter un lieu, il faut tomber juste dessus.",
                )
            )
        ),
    )


def red_tracks() -> Node:
    return chapter(
        t("Red tracks", "Les pistes rouges"),
        diagrams.red_track(),
        rule(
            book(
                t(
                    "Some places carry black numbers. If you start on one and roll one of its "
                    "numbers, you must follow that red track to its end, even if the roll would "
                    "have made a visit or won the game. On any other roll, red streets are "
                    "ordinary streets.",
                    "Certains lieux portent des numéros noirs. Si vous en partez et que le dé "
                    "donne l'un d'eux, vous devez suivre la piste rouge jusqu'au bout, même si ce "
                    "coup vous offrait une visite ou la victoire. Avec tout autre nombre, les "
                    "rues rouges sont des rues ordinaires.",
                )
            )
        ),
        rule(
            ruling(
                t(
                    "If another Tourist stands at the track's end, move freely with that roll. If "
                    "you have nowhere at all to stop, stay put; your point does not act again.",
                    "Si un autre Touriste occupe le bout de la piste, jouez ce coup librement. Si "
                    "aucun arrêt n'est possible, restez sur place ; votre point n'agit pas de "
                    "nouveau.",
                )
            )
        ),
    )


def agent() -> Node:
    ticket = tariff.TICKET
    return chapter(
        t("The Agent", "L'Agent"),
        diagrams.patrol(),
        rule(
            book(
                t(
                    "He rolls and walks like anyone else, to the very end of the game, but "
                    "fortunes, cafés and red tracks mean nothing to him.",
                    "Il lance le dé et marche comme tout le monde, jusqu'à la fin de la partie, "
                    "mais ignore les surprises, les cafés et les pistes rouges.",
                )
            )
        ),
        rule(
            book(
                t(
                    "Every Tourist he reaches or passes gets a ticket: {agent} picaillos for him "
                    "and {pot} for the pot. He may not ticket the same Tourist twice running, so "
                    "he must catch another in between.",
                    "Tout Touriste qu'il rejoint ou dépasse reçoit une contravention : {agent} "
                    "picaillos pour lui, {pot} pour la Caisse. Il ne peut pas verbaliser deux "
                    "fois de suite la même personne : il lui faut en pincer une autre entre-temps.",
                    agent=ticket.agent,
                    pot=ticket.pot,
                )
            ),
            ruling(
                t(
                    "Tickets follow the order of his walk. A Tourist on the point he leaves is "
                    "safe, unless he loops back.",
                    "Les contraventions suivent l'ordre de sa ronde. Un Touriste sur son point de "
                    "départ ne risque rien, sauf s'il y revient par une boucle.",
                )
            ),
        ),
        div(".rule-cards")[stub("1952-07-14", "Gaston", "Odette", 1)],
        rule(
            book(
                t(
                    "Each ticket leaves a stub in his book, with the date and both names, as a "
                    "souvenir of games gone by.",
                    "Chaque contravention laisse une souche dans son carnet, avec la date et les "
                    "deux noms, en souvenir des parties passées.",
                )
            )
        ),
    )


def going_home(edition: ParisEdition) -> Node:
    return chapter(
        t("Catching the train", "Le train du retour"),
        diagrams.overshoot(),
        rule(
            book(
                t(
                    "After your last visit, draw a rail ticket. It names one of the {n} stations, "
                    "and nobody else has the same.",
                    "Après votre dernière visite, tirez un billet de train. Il désigne l'une des "
                    "{n} gares, et personne n'a le même.",
                    n=len(edition.rail_tickets),
                )
            )
        ),
        rule(
            book(
                t(
                    "You must get there by the shortest way, with an exact roll. Roll too high, "
                    "and you must walk straight through the station and stop beyond it.",
                    "Il faut y arriver par le plus court chemin, d'un coup de dé exact. Si le dé "
                    "est trop fort, vous devez filer droit sur la gare, la traverser et vous "
                    "arrêter plus loin.",
                )
            ),
            ruling(
                t(
                    "If every such stop is taken, move freely, but not onto the station.",
                    "Si tous ces arrêts sont occupés, jouez librement, sans vous arrêter à la "
                    "gare.",
                )
            ),
        ),
        rule(
            book(
                t(
                    "Every point next to a station is a café, even a sight such as the Opéra or "
                    "Pasteur. Waiting there for your train costs {n} to the pot, at each stop.",
                    "Tout point voisin d'une gare est un café, même un lieu à visiter comme "
                    "l'Opéra ou Pasteur. Y attendre son train coûte {n}, pour la Caisse, à chaque "
                    "arrêt.",
                    n=tariff.DRINK.pot,
                )
            ),
            ruling(
                t(
                    "This goes for any café, but only if you already hold your rail ticket.",
                    "Cela vaut pour tous les cafés, mais seulement si vous avez déjà votre billet.",
                )
            ),
            picture=vignette("cafe", "plain"),
        ),
        rule(
            book(
                t(
                    "The first Tourist to stop on the right station takes the whole pot and wins. "
                    "The Agent always comes second.",
                    "Le premier Touriste arrivé à sa gare empoche toute la Caisse et gagne. "
                    "L'Agent est toujours deuxième.",
                )
            ),
            ruling(
                t(
                    "The others are ranked by their purses.",
                    "Les autres sont classés selon leur bourse.",
                )
            ),
        ),
        rule(
            ruling(
                t(
                    "Short of money? Pay what you have, first to the players, starting on your "
                    "left, then to the pot, and play on. No picaillo is ever made or lost.",
                    "À court d'argent ? Donnez ce que vous avez, d'abord aux joueurs en partant "
                    "de votre gauche, puis à la Caisse, et continuez. Aucun picaillo ne se crée "
                    "ni ne se perd.",
                )
            )
        ),
    )
