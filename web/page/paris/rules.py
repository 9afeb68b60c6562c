"""The illustrated rules of Touristes à Paris."""

from htpy import Node, div

from page.paris.cards import rail_ticket, sight_card, travel_card, vignette
from page.paris.rules_moves import agent, going_home, red_tracks, walking
from page.paris.rules_places import fortunes, red_table
from page.shell.widgets.pawns import figurine
from page.shell.widgets.rulebook import book, chapter, in_one_minute, ours, provenance, rule, ruling
from page.shell.words import t
from picaillos.paris import tariff
from picaillos.paris.edition import ParisEdition


def rules(edition: ParisEdition) -> Node:
    return [
        _summary(edition),
        _setting_up(edition),
        walking(),
        red_tracks(),
        _fortunes(edition),
        agent(),
        going_home(edition),
        _variants(),
        chapter(t("The table of red tracks", "Le tableau des pistes rouges"), red_table(edition)),
        provenance(
            t(
                "Only the rulebook of this game has survived, and without its title. The title, "
                "the board, its pictures and all the cards that come with Picaillos are ours, "
                "made to agree with every example in the rulebook. It names 29 sights; we added "
                "the Louvre.",
                "De ce jeu, il ne reste que la règle, et sans son titre. Le titre, le plateau, "
                "ses dessins et toutes les cartes fournies avec Picaillos sont de nous, et "
                "respectent chaque exemple de la règle. Elle cite 29 lieux à visiter ; nous avons "
                "ajouté le Louvre.",
            )
        ),
    ]


def _summary(edition: ParisEdition) -> Node:
    sight = "tour-eiffel" if "tour-eiffel" in edition.sight_cards else edition.board.sights[0]
    return in_one_minute(
        (
            vignette(sight, "sight"),
            t(
                "You are a Tourist. Roll the die, walk exactly that far, and try to stop on the "
                "sight shown on your card.",
                "Vous visitez Paris. Lancez le dé, avancez d'autant de pas, et tâchez de vous "
                "arrêter sur le lieu que montre votre carte.",
            ),
        ),
        (
            vignette("bruant", "fortune"),
            t(
                "Paris is full of surprises: red tracks sweep you away, and some places make you "
                "pay, sing or hold your tongue.",
                "Paris est plein de surprises : les pistes rouges vous entraînent, et certains "
                "lieux vous font payer, chanter ou tenir votre langue.",
            ),
        ),
        (
            figurine("agent"),
            t(
                "One player is the Agent, who fines every Tourist he meets. All the while, the "
                "pot grows.",
                "L'un de vous est l'Agent, qui verbalise les Touristes sur son passage. Pendant "
                "ce temps, la Caisse se remplit.",
            ),
        ),
        (
            vignette("any", "station"),
            t(
                "Seen all your sights? Be first to your station, by an exact roll, and the whole "
                "pot is yours.",
                "Tout est visité ? Rejoignez votre gare avant les autres, par un coup de dé "
                "exact, et toute la Caisse est à vous.",
            ),
        ),
    )


def _setting_up(edition: ParisEdition) -> Node:
    cards = div(".rule-cards")[
        travel_card(edition, next(iter(edition.travel_cards))),
        sight_card(edition, edition.board.sights[0]),
        rail_ticket(edition, edition.board.stations[0]),
    ]
    return chapter(
        t("Arriving in Paris", "L'arrivée à Paris"),
        cards,
        rule(
            book(
                t(
                    "Choose the Agent, by agreement or with the die. Everyone else is a Tourist; "
                    "four make the best table.",
                    "Désignez l'Agent, à l'amiable ou au dé. Les autres sont les Touristes ; à "
                    "quatre, la table est idéale.",
                )
            ),
            ruling(t("There may be 2 to 6 Tourists.", "Il peut y avoir de 2 à 6 Touristes.")),
        ),
        rule(
            ours(
                t(
                    "Everyone, the Agent too, starts with {n} picaillos. The pot starts empty.",
                    "Chacun reçoit {n} picaillos, l'Agent aussi. La Caisse est vide au départ.",
                    n=tariff.STAKE,
                )
            )
        ),
        rule(
            book(
                t(
                    "Each Tourist draws a travel card, stands on the gate that it names and pays "
                    "the fare to the pot.",
                    "Chaque Touriste tire une carte de voyage, se place à la porte indiquée et "
                    "paie son trajet à la Caisse.",
                )
            ),
            ours(
                t(
                    "There is one card for each gate, priced by distance.",
                    "Il y a une carte par porte, et le prix dépend de la distance.",
                )
            ),
        ),
        rule(
            book(
                t(
                    "All Tourists have the same number of sights to see: divide the {n} sight "
                    "cards among them, and leave any remainder. Draw one card now, and the next "
                    "when that visit is made.",
                    "Tous les Touristes ont autant de lieux à visiter : divisez les {n} cartes "
                    "bleues par leur nombre, sans compter le reste. Tirez une carte maintenant, "
                    "et la suivante une fois la visite faite.",
                    n=len(edition.sight_cards),
                )
            )
        ),
        rule(
            book(
                t(
                    "The Agent starts on the Préfecture and plays first; play then goes to the "
                    "left. Nobody plays twice, and nobody passes.",
                    "L'Agent part de la Préfecture et joue le premier, puis on tourne vers la "
                    "gauche. Personne ne rejoue, personne ne passe son tour.",
                )
            ),
            picture=vignette("prefecture", "prefecture"),
        ),
    )


def _fortunes(edition: ParisEdition) -> Node:
    if not edition.board.fortunes:
        return None
    return chapter(
        t("Good and bad fortune", "Bonnes et mauvaises surprises"),
        div(".rule-columns")[fortunes(edition.board)],
        rule(
            ruling(
                t(
                    "Being sent to your own sight counts as a visit. If another Tourist is "
                    "already there, pay any fee and stay where you are.",
                    "Si l'on vous envoie sur le lieu de votre carte, la visite compte. Si un "
                    "autre Touriste s'y trouve, payez ce qui est dû et restez où vous êtes.",
                )
            )
        ),
        rule(
            ruling(
                t(
                    "A computer player rolls a die: it performs on an even number and pays on an "
                    "odd one. It never volunteers and never breaks a silence. With performances "
                    "switched off, everyone plays that way.",
                    "L'ordinateur lance un dé : pair, il s'exécute ; impair, il paie. Il ne se "
                    "porte jamais volontaire et ne rompt jamais le silence. Si vous jouez sans "
                    "chansons ni gages, tout le monde fait comme lui.",
                )
            )
        ),
    )


def _variants() -> Node:
    return chapter(
        t("Other ways to play", "Pour varier"),
        rule(
            book(
                t(
                    "Deal all the sight cards at once, and let everyone visit them in any order.",
                    "Distribuez toutes les cartes de lieux d'un coup : chacun fait ses visites "
                    "dans l'ordre qui lui plaît.",
                )
            )
        ),
        rule(
            ours(
                t(
                    "For a shorter game, see fewer sights: three each is a good start.",
                    "Pour une partie plus courte, réduisez le nombre de visites : trois par "
                    "personne, c'est un bon début.",
                )
            )
        ),
        rule(
            ours(
                t(
                    "Easy arrival: any legal walk that ends on your station wins, however "
                    "roundabout.",
                    "Arrivée facile : tout trajet permis qui finit sur votre gare l'emporte, même "
                    "avec des détours.",
                )
            )
        ),
        rule(
            book(t("Play again, with a new Agent.", "Rejouez, avec un nouvel Agent.")),
            ours(
                t(
                    "A series adds up each player's picaillos from game to game.",
                    "Dans une série, les picaillos de chacun s'additionnent de partie en partie.",
                )
            ),
        ),
    )
