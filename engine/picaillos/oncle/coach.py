"""The coach: each action's worth in dollars, and everyone's chances."""

import math
from collections.abc import Sequence

from picaillos.core.actions import Action
from picaillos.core.players import Advice, Coach, Thinking
from picaillos.oncle.actions import Buy, Sell
from picaillos.oncle.figures import income_from, income_per_round, net_worth
from picaillos.oncle.players import _rounds_left
from picaillos.oncle.view import View


class OncleCoach(Coach[View]):
    """`Advice.figure` is what an action gains, in dollars, over doing nothing."""

    def advise(self, view: View, actions: Sequence[Action]) -> Thinking[list[Advice]]:
        chance = (yield from self.chances(view))[view.to_act]
        advice = []
        for action in actions:
            gain = 0.0
            if isinstance(action, Sell | Buy):
                worth = income_from(view, view.to_act, action.stock) * _rounds_left(view)
                gain = worth - view.offer.price if view.offer else view.quotation - worth
            advice.append(Advice(action, gain, chance))
        return sorted(advice, key=lambda each: -each.figure)

    def chances(self, view: View) -> Thinking[dict[str, float]]:
        yield from ()
        rounds = _rounds_left(view)
        odds = {
            p: math.exp(5 * (net_worth(view, p) + rounds * income_per_round(view, p)) / view.target)
            for p in view.solvent
        }
        return {player: odds.get(player, 0) / sum(odds.values()) for player in view.players}
