"""The rules that depend on the edition's board: its fortunes and its red table."""

from collections import defaultdict
from collections.abc import Iterator

from htpy import Node, b, dd, div, dl, dt, p, span, strong

from page.paris.cards import vignette
from page.shell.widgets.rulebook import book, rule, ruling
from page.shell.words import t
from picaillos.paris import tariff
from picaillos.paris.board import VAUGIRARD, Board
from picaillos.paris.edition import ParisEdition
from picaillos.paris.view import Act

_DOUBTS = {"likely": "†", "guessed": "‡"}


def fortunes(board: Board) -> Iterator[Node]:
    for point, effect in (_performances() | _fees(board) | _sendings(board)).items():
        if point in board.fortunes:
            name = strong(".rule-name")[board.points[point].name]
            yield rule(name, " ", effect, picture=vignette(point, "fortune"))


def _performances() -> dict[str, Node]:
    song, story, forfeit = (tariff.REFUSALS[act] for act in (Act.SONG, Act.STORY, Act.FORFEIT))
    return {
        "bruant": book(
            t(
                "Sing a verse! Or pay {pot} to the pot and {each} to every other player, the "
                "Agent included.",
                "Chantez un couplet ! Sinon, payez {pot} à la Caisse et {each} à chacun des "
                "autres, Agent compris.",
                pot=song.pot,
                each=song.each,
            )
        ),
        "asile": [
            book(
                t(
                    "Tell a funny story. Or pay {pot} to the pot, and {teller} to another Tourist "
                    "who offers to tell one for you.",
                    "Racontez une histoire drôle. Sinon, payez {pot} à la Caisse, et {teller} à "
                    "un autre Touriste qui veut bien en raconter une à votre place.",
                    pot=story.pot,
                    teller=tariff.STORYTELLER,
                )
            ),
            ruling(
                t(
                    "Ask round from your left; if nobody offers, pay only the pot.",
                    "Demandez en partant de votre gauche ; faute de volontaire, ne payez que la "
                    "Caisse.",
                )
            ),
        ],
        "halle-aux-vins": [
            book(
                t(
                    "Pay {pot} to the pot and {agent} to the Agent, wherever he is. He sets you a "
                    "forfeit, to do at once.",
                    "Payez {pot} à la Caisse et {agent} à l'Agent, où qu'il soit. Il vous donne "
                    "un gage, à faire sur-le-champ.",
                    pot=tariff.DRUNKENNESS.pot,
                    agent=tariff.DRUNKENNESS.agent,
                )
            ),
            ruling(
                t(
                    "Refusing it costs {pot} more, to the pot. None of this counts as a ticket.",
                    "Le refuser coûte {pot} de plus, pour la Caisse. Rien de tout cela ne compte "
                    "comme une contravention.",
                    pot=forfeit.pot,
                )
            ),
        ],
        "muette": [
            book(
                t(
                    "Not a word until your next visit! Each lapse costs {pot} to the pot, and "
                    "anyone may report you at any moment. You still sing and tell stories when "
                    "told to, free of charge.",
                    "Plus un mot jusqu'à votre prochaine visite ! Chaque écart coûte {pot}, pour "
                    "la Caisse, et chacun peut vous dénoncer à tout moment. Chansons et histoires "
                    "imposées restent dues, sans amende.",
                    pot=tariff.LAPSE.pot,
                )
            ),
            ruling(
                t(
                    "With no sight left to see, you are silent to the end.",
                    "S'il ne vous reste rien à visiter, le silence dure jusqu'à la fin.",
                )
            ),
        ],
    }


def _fees(board: Board) -> dict[str, Node]:
    profit = book(
        t(
            "Business is good: take {n} from the pot, or whatever it holds.",
            "Les affaires marchent : prenez {n} dans la Caisse, ou ce qu'il y reste.",
            n=tariff.PROFIT,
        )
    )
    return {
        "cambronne": book(
            t(
                "Mind your language! Pay {each} to every other player, the Agent included, and "
                "{pot} to the pot.",
                "Un mot de trop ! Payez {each} à chacun des autres, Agent compris, et {pot} à la "
                "Caisse.",
                each=tariff.BAD_LANGUAGE.each,
                pot=tariff.BAD_LANGUAGE.pot,
            )
        ),
        "commerce": profit,
        "bourse": profit,
    }


def _sendings(board: Board) -> dict[str, Node]:
    return {point: book(_sending(point, _name(board, to))) for point, to in board.sendings.items()}


def _sending(point: str, place: str) -> str:
    if point == VAUGIRARD:
        return t(
            "As you please: stay here, or go straight to {place}.",
            "Au choix : restez ici, ou prenez la route. Direction : {place}.",
            place=place,
        )
    if point == "glaciere":
        return t(
            "You catch a chill. Pay {pot} to the pot and go to {place}.",
            "Vous prenez froid. Payez {pot} à la Caisse. Direction : {place}.",
            pot=tariff.HOSPITAL_BILL.pot,
            place=place,
        )
    return t(
        "Go to {place}, free of charge.",
        "En route, sans rien payer. Direction : {place}.",
        place=place,
    )


def _name(board: Board, point: str) -> str:
    return board.points[point].name or point


def red_table(edition: ParisEdition) -> Node:
    """Where each red number leads, by the place that it stands on."""
    rows: dict[str, dict[tuple[str, str], list[int]]] = defaultdict(lambda: defaultdict(list))
    for track in sorted(edition.data["red_tracks"], key=lambda track: track["die"]):
        doubt = _DOUBTS.get(track.get("reading"), "")
        rows[track["path"][0]][track["path"][-1], doubt].append(track["die"])
    if not rows:
        return p[t("This board has no red tracks.", "Ce plateau n'a aucune piste rouge.")]
    board = edition.board
    entries = [
        div[
            dt[_name(board, start)],
            [
                _red_move(dice, _name(board, end), doubt)
                for (end, doubt), dice in rows[start].items()
            ],
        ]
        for start in sorted(rows, key=lambda start: _name(board, start).replace("É", "E"))
    ]
    doubtful = any(doubt for moves in rows.values() for _, doubt in moves)
    return [_red_table_key(doubtful), dl(".red-table")[entries]]


def _red_move(dice: list[int], end: str, doubt: str) -> Node:
    return dd[
        [[span(".track-number")[die], " "] for die in dice],
        end,
        b[f"\u00a0{doubt}"] if doubt else None,
    ]


def _red_table_key(doubtful: bool) -> Node:
    doubts = t(
        "The surviving copy is hard to read: † marks a likely reading, and ‡ our best guess.",
        "L'exemplaire conservé se lit mal : † signale une lecture probable, et ‡ une conjecture.",
    )
    return rule(
        book(
            t(
                "Find the place you start from: each number is a roll, followed by where it takes "
                "you.",
                "Cherchez votre point de départ : chaque numéro est un coup de dé, suivi du lieu "
                "où il vous mène.",
            )
        ),
        doubts if doubtful else None,
    )
