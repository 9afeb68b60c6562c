"""The dock before the roll, and at Vaugirard."""

from htpy import Node, b, button, div, i, p, span

from page.paris.cards import vignette
from page.paris.words import prospects, status
from page.paris.words.places import at, to
from page.shell.table.sitting import Sitting
from page.shell.widgets.icons import icon
from page.shell.words import say, t
from picaillos.paris.actions import Go, Stay
from picaillos.paris.preview import goals, preview
from picaillos.paris.view import ParisView


def before_the_roll(sitting: Sitting[ParisView]) -> Node:
    view, player = sitting.view, sitting.view.to_act
    errand, distance = prospects.errand(view, player)
    notes = [
        p(".red-numbers")[(span(".red-number", aria_hidden="true")[die] for die in dice), words]
        for dice, end in prospects.red_warnings(view, player)
        if (words := prospects.red_warning(view, dice, end))
    ]
    if player == view.agent and view.last_ticketed:
        notes.append(p[icon("ticket"), prospects.spared(view)])
    if receipt := status.receipt(sitting.match, player):
        notes.append(p(".receipt")[receipt])
    roll = button(
        "#roll.primary", sitting.offer(sitting.actions[0]), type="button", data_primary=True
    )
    return div(".outset")[
        div(".errand")[_aim(view, player), p[b[errand], " ", span[distance], " ", _caption(view)]],
        roll[icon("die"), t("Roll", "Lancer")],
        div(".notes")[notes],
    ]


def _aim(view: ParisView, player: str) -> Node:
    point = view.board.prefecture if player == view.agent else goals(view, player)[0].point
    return vignette(point, view.board.points[point].kind)


def _caption(view: ParisView) -> Node:
    """The words on the card in hand."""
    if view.to_act == view.agent:
        return None
    edition, goal = view.edition, goals(view, view.to_act)[0].point
    return i[say((edition.sight_cards.get(goal) or edition.rail_tickets[goal]).text)]


def at_vaugirard(sitting: Sitting[ParisView]) -> Node:
    view = sitting.view

    def choice(action: Stay | Go) -> tuple[int, Node]:
        seen = preview(view, action)
        steps, left = prospects.distance_left(view, seen)
        if isinstance(action, Stay):
            words = t("Stay {at}", "Rester {at}", at=at(view.board, seen.end))
        else:
            words = t("Go {to}", "Aller {to}", to=to(view.board, seen.end))
        return steps, [
            vignette(seen.end, view.board.points[seen.end].kind),
            b[words],
            " ",
            span(".left")[left or t("Make your visit!", "Faites votre visite !")],
        ]

    choices = {
        action: choice(action) for action in sitting.actions if isinstance(action, Stay | Go)
    }
    nearer = min(choices, key=lambda action: choices[action][0])
    return div(".stops.two-ways")[
        (
            button(".stop", sitting.offer(action), type="button", data_primary=action is nearer)[
                words
            ]
            for action, (_, words) in choices.items()
        )
    ]
