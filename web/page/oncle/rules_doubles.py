"""The rules of doubles and newspapers."""

from htpy import Node

from page.oncle import rules_pictures as pictures
from page.shell.widgets.rulebook import book, chapter, ours, rule, ruling
from page.shell.words import t
from picaillos.oncle import Edition


def doubles(edition: Edition) -> Node:
    return chapter(
        t("A double! Read all about it!", "Un double ! Demandez la Trompette !"),
        pictures.cartoon(
            "any",
            t(
                "La Trompette du Soir: what it prints is law.",
                "La Trompette du Soir : ce qu'elle imprime fait loi.",
            ),
        ),
        rule(
            book(
                t(
                    "Three things happen, in this order. The top quotation goes to the back, "
                    "which only a double can do. You obey the square that you rolled. Then you "
                    "draw a newspaper, and it is obeyed too. You do not roll again.",
                    "Trois choses arrivent, dans cet ordre. Le cours du dessus passe sous le "
                    "paquet, ce que seul un double peut faire. Vous obéissez à la case sortie. "
                    "Puis vous tirez un journal, auquel on obéit aussi. Vous ne rejouez pas.",
                )
            )
        ),
        rule(ours(t("This is what the squares say.", "Voici ce que disent les cases."))),
        pictures.doubles(edition),
        rule(
            book(
                t(
                    "Most newspapers have everyone roll in turn, to pay or be paid, by the Bank "
                    "or by another player. These rolls count in hundreds: 43 is $4,300.",
                    "La plupart des journaux font lancer les dés à chacun, pour payer ou "
                    "recevoir, avec la Banque ou avec un autre joueur. Ces coups se comptent en "
                    "centaines : 43 vaut 4\u00a0300 $.",
                )
            ),
            ruling(
                t(
                    "Whoever rolled the double goes first, and each roll is settled before the "
                    "next.",
                    "Qui a fait le double commence, et chaque coup est réglé avant le suivant.",
                )
            ),
        ),
        rule(
            book(
                t(
                    "A double in one of these rolls changes the quotation at once, and nothing "
                    "else; its sum still counts.",
                    "Un double sur l'un de ces coups change aussitôt le cours, et rien d'autre ; "
                    "la somme reste due.",
                )
            ),
            ruling(
                t(
                    "These rolls pay no dividend and buy no stock.",
                    "Ces coups ne rapportent aucun dividende et n'achètent aucune action.",
                )
            ),
        ),
        rule(
            book(
                t(
                    "Some newspapers let you buy a stock. Apart from rolling its number, that is "
                    "the only way to get one.",
                    "Certains journaux permettent d'acheter une action. C'est le seul moyen d'en "
                    "acquérir une sans que son numéro sorte.",
                )
            ),
            ruling(
                t(
                    "When the kiosk is empty, shuffle the old newspapers and start again.",
                    "Quand le kiosque est vide, battez les vieux journaux et recommencez.",
                )
            ),
        ),
    )
