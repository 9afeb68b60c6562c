"""Every sum that the rules name, in picaillos."""

from typing import NamedTuple

from picaillos.paris.view import Act


class Fee(NamedTuple):
    """What a Tourist pays under a rule: to the pot, to each other player, to the Agent alone."""

    rule: str
    pot: int
    each: int = 0
    agent: int = 0

    def total(self, players: int) -> int:
        return self.pot + self.each * (players - 1) + self.agent


STAKE = 200
LAPSE = Fee("P15", pot=5)
BAD_LANGUAGE = Fee("P16", pot=10, each=5)
HOSPITAL_BILL = Fee("P17", pot=10)
DRUNKENNESS = Fee("P19", pot=10, agent=10)
TICKET = Fee("P27", pot=5, agent=5)
DRINK = Fee("P32", pot=10)
REFUSALS = {
    Act.SONG: Fee("P14", pot=20, each=5),
    Act.STORY: Fee("P18", pot=20),
    Act.FORFEIT: Fee("P19", pot=10),
}
STORYTELLER = 20
PROFIT = 5
