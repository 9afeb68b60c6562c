"""L'Oncle's table: the trading hall, the seats and the dock."""

from collections.abc import Iterable, Sequence

from htpy import Node, bdi, button, div, span

from page.oncle import guidance, portfolios, previews, telling
from page.oncle.counter import Counter
from page.oncle.hall import Hall
from page.oncle.money import dollars
from page.oncle.stage import Stage
from page.oncle.theatre import Theatre
from page.shell import pace
from page.shell.browser import dom
from page.shell.browser.commands import Attributes, does
from page.shell.table.scene import Scene
from page.shell.table.sitting import Sitting
from page.shell.widgets.icons import icon
from page.shell.words import t
from picaillos.core.events import Event, Outcome
from picaillos.core.players import Advice
from picaillos.oncle import Declare, Decline, Phase, Roll, View
from picaillos.oncle.events import Dealt, QuotationChanged, WentBankrupt


class OncleScene(Scene[View]):
    def __init__(self, sitting: Sitting[View]) -> None:
        super().__init__(sitting)
        self._hall = Hall(self.view.edition, self.view.players)
        self._counter = Counter(sitting)
        self._stage = Stage(sitting, self._hall, self._counter)
        self._theatre = Theatre(sitting, self._hall, self._stage, self.purse)

    # Drawing

    def stage(self) -> Node:
        return self._stage.markup()

    def mount(self) -> None:
        self.listeners.add(dom.find("#tableau"), "keydown", self._stage.on_key)

    def _catch_up(self) -> None:
        if not self.sitting.busy:
            self._hall.catch_up(list(self.sitting.match.events()))

    def draw(self) -> None:
        self._catch_up()
        self._stage.draw()

    def seats(self) -> Node:
        self._catch_up()
        return [self._seat(player) for player in self.view.players]

    def _seat(self, player: str) -> Node:
        hall, n = self._hall, self.view.players.index(player)
        look = button(
            ".look",
            does(self._stage.show_investor, n),
            type="button",
            id=f"look-{n}",
            aria_label=t("Portfolio: {name}", "Portefeuille : {name}", name=player),
            data_key=str(n + 1),
        )
        if player in hall.bankrupt:
            return self.seat(player, span(".ruined")[t("Bankrupt", "Faillite")], look, kind="out")
        cash, stocks = self.sitting.money[player], hall.held_by(player)
        race = portfolios.race(cash, cash + hall.quotation * len(stocks), self.view.target)
        return self.seat(player, race, portfolios.miniatures(hall.edition, stocks), look)

    async def animate(self, event: Event) -> None:
        self._hall.catch_up(list(self.sitting.match.events()), until=event)
        await self._theatre.perform(event)
        if isinstance(event, Dealt | QuotationChanged | WentBankrupt):
            dom.patch("seats", self.seats())

    # The dock

    def headline(self) -> str:
        return guidance.headline(self.view)

    def choices(self) -> Node:
        ways = self._ways()
        # The space bar takes the first way, unless a sale would win.
        winning = ["sell"] if previews.a_sale_wins(self.view) else ["declare"]
        main = next(name for name in (*winning, *ways) if name in ways)
        return div(".ways")[
            (
                button(
                    wiring,
                    id=f"way-{name}",
                    type="button",
                    class_={"primary": name == main, "wins": name in winning},
                    data_primary=name == main,
                )[words]
                for name, (wiring, words) in ways.items()
            )
        ]

    def _ways(self) -> dict[str, tuple[Attributes, Node]]:
        sitting, view = self.sitting, self.view
        player, ways = view.to_act, dict[str, tuple[Attributes, Node]]()
        if Declare(player) in sitting.actions:
            ways["declare"] = (
                sitting.offer(Declare(player)),
                t("Declare and win!", "Annoncer et gagner !"),
            )
        if Roll(player) in sitting.actions:
            ways["roll"] = sitting.offer(Roll(player)), [icon("die"), t("Roll", "Lancer")]
        if view.phase is Phase.NEWSPAPER and sum(map(sitting.plays_here, view.still_to_roll)) > 1:
            wiring = does(self.roll_for_all) | {"data-action": "roll-all", "data-key": "a"}
            ways["all"] = wiring, t("Roll for everyone", "Lancer pour tous")
        if self._counter.stocks:
            ways["buy" if view.offer else "sell"] = (
                self._counter.way_in() | {"data-key": "v"},
                self._trade(),
            )
        if view.offer:
            ways["decline"] = sitting.offer(Decline(player)), t("No, thank you", "Non, merci")
        return ways

    def _trade(self) -> str:
        view = self.view
        if view.offer:
            return t("Choose a stock…", "Choisir une action…")
        if view.debt:
            return t("Choose what to sell…", "Choisir quoi vendre…")
        if previews.a_sale_wins(view):
            return t("Sell and win…", "Vendre et gagner…")
        return t("Sell at {price}…", "Vendre à {price}…", price=dollars(view.quotation))

    def roll_for_all(self) -> None:
        """Stops at a debt, and at a player on another device."""
        sitting, match = self.sitting, self.sitting.match
        for player in self.view.still_to_roll if sitting.actions else ():
            ours = sitting.plays_here(player) or player in match.table.computers
            if not (ours and match.to_act == player and match.view().phase is Phase.NEWSPAPER):
                return
            sitting.play(Roll(player))

    def asides(self) -> Node:
        sitting, view = self.sitting, self.view
        if view.phase is Phase.OVER:
            return None
        if all(player in view.computers for player in view.solvent):
            skip = button(does(sitting.skip_to_the_end), id="skip", type="button")
            return not pace.instant() and skip[icon("last"), t("Skip to the end", "Aller à la fin")]
        if not view.options["declare"]:
            return None
        return div(".declarations")[
            (
                button(
                    does(self.declare, seat),
                    id=f"declare-{seat}",
                    type="button",
                    disabled=view.cash[player] < view.target,
                )[t("Declare!", "J'annonce !"), " ", bdi[player]]
                for seat, player in enumerate(view.players)
                if sitting.plays_here(player) and player in view.solvent
            )
        ]

    def declare(self, seat: str) -> None:
        self.sitting.interrupt(Declare(self.view.players[int(seat)]))

    def verdict(self, outcome: Outcome) -> str:
        return telling.verdict(outcome, self.sitting.match.money[outcome.ranking[0]])

    def encore(self) -> Node:
        words = t("Read the special edition", "Lire l'édition spéciale")
        return button("#encore.quiet", does(self._stage.show_newspaper), type="button")[words]

    # Words

    def tell(self, event: Event) -> str | None:
        return telling.sentence(event, self.view.edition)

    def status(self) -> list[str]:
        return guidance.status(self.view)

    def shortcuts(self) -> list[tuple[str, str]]:
        return [
            ("V", t("Sell or buy a stock", "Vendre ou acheter une action")),
            ("A", t("Roll for everyone", "Lancer pour tous")),
            ("N", t("Read the newspaper again", "Relire le journal")),
            ("F", t("Fold the newspaper", "Replier le journal")),
            ("Q", t("The quotation and its history", "Le cours et son historique")),
            ("1–5", t("A player's portfolio", "Le portefeuille d'un joueur")),
            ("← ↑ → ↓", t("Move about the Tableau", "Parcourir le Tableau")),
        ]

    def tips(self) -> Iterable[tuple[str, str]]:
        return guidance.tips(self.view)

    def explain(self, advice: Sequence[Advice]) -> str:
        return guidance.explain(self.view, advice)

    def describe(self, view: View, advice: Advice) -> str:
        return guidance.describe(view, advice)
