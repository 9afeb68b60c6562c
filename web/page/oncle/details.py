"""A closer look at a square, an investor or the quotation."""

from collections.abc import Sequence

from htpy import Node, div, dl, p

from page.oncle import fixtures
from page.oncle.certificates import certificate, group_of, portfolio
from page.oncle.money import dollars, wad
from page.oncle.previews import a_round, fact
from page.oncle.tableau import double_in_full
from page.shell.words import listing, say, t
from picaillos.oncle import View, dividend, income_per_round, multiplier, net_worth, next_quotations
from picaillos.oncle.exchange import COMMISSION


def square_title(view: View, n: int) -> str:
    edition = view.edition
    name = edition.squares[n].title if n in edition.squares else edition.companies[n].name
    return f"{n} · {say(name)}"


def square(view: View, n: int) -> Node:
    edition, owner = view.edition, view.owners.get(n)
    if n in edition.squares:
        return p[double_in_full(edition, n)]
    times = multiplier(view, n)
    sum_ = f"{dollars(edition.companies[n].dividend)} × {times}" if times > 1 else ""
    if owner is None:
        outcome = t(
            "Whoever rolls {n} must buy it, for {price} today.",
            "Qui fait {n} doit l'acheter au cours du jour : {price}.",
            n=n,
            price=dollars(view.quotation),
        )
    else:
        outcome = t(
            "When {n} comes up, the Bank pays {name}. "
            "Anyone else who rolled it gets {fee} of that.",
            "Quand le {n} sort, la Banque paie {name}, "
            "qui reverse {fee} si quelqu'un d'autre a lancé les dés.",
            n=n,
            name=owner,
            fee=dollars(COMMISSION),
        )
    return [
        div(".close-up")[
            certificate(edition, n, times),
            dl(".terms")[
                fact(t("Owner", "Propriétaire"), owner or t("The Bank", "La Banque")),
                fact(t("Colour", "Couleur"), say(group_of(edition, n).name)),
                fact(t("Dividend today", "Dividende du jour"), dollars(dividend(view, n)), sum_),
            ],
        ],
        p[outcome],
    ]


def investor(view: View, player: str) -> Node:
    cash = view.cash[player]
    if player in view.bankrupt:
        return p[t("Bankrupt, and out of the game.", "En faillite, et hors jeu.")]
    to_go = t(
        "{sum} from the target", "à {sum} de l'objectif", sum=dollars(max(0, view.target - cash))
    )
    priced = t(
        "with stocks at {price}", "avec les actions à {price}", price=dollars(view.quotation)
    )
    return [
        dl(".terms.abreast")[
            fact(t("Cash", "Espèces"), dollars(cash), to_go),
            fact(t("Net worth", "Fortune"), dollars(net_worth(view, player)), priced),
            fact(t("Income, on average", "Revenu moyen"), a_round(income_per_round(view, player))),
        ],
        wad(cash),
        portfolio(view.edition, view.holdings[player]),
    ]


def outlook(view: View) -> str:
    cards = [dollars(card) for card in sorted(set(next_quotations(view)))]
    return t(
        "The next double will turn up {cards}.",
        "Le prochain double fera sortir {cards}.",
        cards=listing(cards, either=True),
    )


def quotation(view: View, history: Sequence[int]) -> Node:
    return [
        p[
            t(
                "The Bank buys and sells every stock at {price}.",
                "La Banque achète et vend toutes les actions à {price}.",
                price=dollars(view.quotation),
            )
        ],
        fixtures.quotation_chart(history, view.edition.quotations),
        p[t("So far: {cards}.", "Jusqu'ici : {cards}.", cards=" → ".join(map(dollars, history)))],
        p[
            outlook(view),
            " ",
            t(
                "Once all the cards have been seen, they come back in the same order.",
                "Une fois toutes les cartes vues, elles reviennent dans le même ordre.",
            ),
        ],
    ]
