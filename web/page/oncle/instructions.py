"""What a square or a newspaper orders, in plain words."""

from page.oncle.money import dollars, signed
from page.shell.words import percent, t
from picaillos.oncle.edition import Edition, Effect, Kind


def instruction(effect: Effect, edition: Edition) -> str:
    """A whole sentence. The edition gives the name of the colour, if the effect has one."""
    if effect.kind.rolls:
        hundreds = t("A roll of 43 is $4,300.", "Un 43 vaut 4\u00a0300 $.")
        return f"{_roll(effect.kind)} {hundreds}"
    amount = dollars(effect.amount)
    stock = t("stock", "action")
    if effect.group:
        stock = t("“{group}” stock", "action « {group} »", group=edition.groups[effect.group].name)
    match effect.kind:
        case Kind.RECEIVE:
            return t(
                "Whoever rolled the double receives {amount} from the Bank.",
                "Qui a fait le double reçoit {amount} de la Banque.",
                amount=amount,
            )
        case Kind.PAY:
            return t(
                "Whoever rolled the double pays the Bank {amount}.",
                "Qui a fait le double verse {amount} à la Banque.",
                amount=amount,
            )
        case Kind.COLLECT:
            return t(
                "Whoever rolled the double collects {amount} from each other player.",
                "Qui a fait le double reçoit {amount} de chacun des autres.",
                amount=amount,
            )
        case Kind.BONUS:
            return t(
                "Everyone receives {amount} for each {stock} they hold.",
                "Chacun reçoit {amount} par {stock} en sa possession.",
                amount=amount,
                stock=stock,
            )
        case Kind.LEVY:
            return t(
                "Everyone pays the Bank {amount} for each {stock} they hold.",
                "Chacun verse à la Banque {amount} par {stock} en sa possession.",
                amount=amount,
                stock=stock,
            )
    return t(
        "Everyone may buy one {stock} from the Bank, {price}.",
        "Chacun peut acheter une {stock} à la Banque, {price}.",
        stock=stock,
        price=_price(effect.percent),
    )


def in_short(effect: Effect) -> str:
    """For a square of the Tableau, where there is room for a figure."""
    amount = signed(-effect.amount if effect.kind in (Kind.PAY, Kind.LEVY) else effect.amount)
    if effect.kind in (Kind.PAY, Kind.RECEIVE):
        return amount
    if effect.kind is Kind.COLLECT:
        return t("{amount} a rival", "{amount} par rival", amount=amount)
    return t("{amount} a stock", "{amount} par action", amount=amount)


def _roll(kind: Kind) -> str:
    return {
        Kind.ROLL_RECEIVE: t(
            "Everyone rolls, and receives that sum from the Bank.",
            "Chacun lance les dés et reçoit la somme de la Banque.",
        ),
        Kind.ROLL_PAY: t(
            "Everyone rolls, and pays that sum to the Bank.",
            "Chacun lance les dés et verse la somme à la Banque.",
        ),
        Kind.ROLL_PAY_LEFT: t(
            "Everyone rolls, and pays that sum to the next player.",
            "Chacun lance les dés et verse la somme au joueur suivant.",
        ),
        Kind.ROLL_PAY_POOREST: t(
            "Everyone rolls, and pays that sum to the rival with least cash.",
            "Chacun lance les dés et verse la somme au rival qui a le moins d'espèces.",
        ),
        Kind.ROLL_EVEN_ODD: t(
            "Everyone rolls: the Bank pays an even number, and collects an odd one.",
            "Chacun lance les dés : pair, la Banque paie ; impair, elle encaisse.",
        ),
    }[kind]


def _price(share: int) -> str:
    if share == 100:
        return t("at the quotation", "au cours du jour")
    if share == 50:
        return t("at half the quotation", "à la moitié du cours")
    return t("at {share} of the quotation", "à {share} du cours", share=percent(share / 100))
