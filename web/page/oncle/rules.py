"""The illustrated rules of L'Oncle d'Amérique."""

from htpy import Node, span

from page.oncle import art
from page.oncle import rules_pictures as pictures
from page.oncle.money import dollars
from page.oncle.rules_doubles import doubles
from page.shell.widgets.dice import dice
from page.shell.widgets.rulebook import book, chapter, in_one_minute, ours, provenance, rule, ruling
from page.shell.words import t
from picaillos.oncle import Edition
from picaillos.oncle.winning import LONG_TARGET, TARGET


def rules(edition: Edition) -> Node:
    return [
        _summary(),
        _setting_up(edition),
        _a_turn(edition),
        _dividends(edition),
        doubles(edition),
        _debts(),
        _winning(),
        provenance(
            t(
                "Miro published this game in 1947, as the French edition of Parker Brothers' Rich "
                "Uncle. We had only its rulebook. The companies, prices, squares and newspapers "
                "that come with Picaillos are ours, and so is the Uncle's portrait. One figure is "
                "borrowed: the Christmas bonus on 66, from a description of the American edition "
                "of 1959.",
                "Miro a publié ce jeu en 1947 : c'est l'édition française du Rich Uncle de Parker "
                "Brothers. Nous n'en avions que la règle. Les sociétés, les prix, les cases et "
                "les journaux fournis avec Picaillos sont de nous, tout comme le portrait de "
                "l'Oncle. Un seul chiffre est emprunté : la prime de Noël du 66, tirée d'une "
                "description de l'édition américaine de 1959.",
            )
        ),
    ]


def _summary() -> Node:
    return in_one_minute(
        (
            art.uncle("pleased"),
            t(
                "Uncle Saccassous sets you up with $10,000 and four stocks. Be the first to hold "
                "{target} in cash.",
                "L'Oncle Saccassous vous confie 10\u00a0000 $ et quatre actions. À vous de réunir "
                "{target} en espèces avant les autres.",
                target=dollars(TARGET),
            ),
        ),
        (
            span(".pair-of-dice")[dice((5, 2))],
            t(
                "Roll two dice to pick a stock. If someone owns it, it pays its owner a dividend. "
                "If nobody does, you must buy it.",
                "Deux dés désignent une action. Si elle est à quelqu'un, elle lui rapporte un "
                "dividende. Sinon, vous devez l'acheter.",
            ),
        ),
        (
            art.emblem("safe"),
            t(
                "Stocks of one colour multiply each other's dividends. Before you roll, you may "
                "sell one stock: pick your moment.",
                "Les actions d'une même couleur multiplient leurs dividendes. Avant de lancer, "
                "vous pouvez vendre une action : choisissez votre moment.",
            ),
        ),
        (
            art.uncle("sly"),
            t(
                "A double changes the price of every stock and brings out the Uncle's newspaper. "
                "Anything may happen.",
                "Un double change le prix de toutes les actions et fait paraître le journal de "
                "l'Oncle. Tout peut arriver.",
            ),
        ),
    )


def _setting_up(edition: Edition) -> Node:
    return chapter(
        t("The Exchange opens", "L'ouverture de la Bourse"),
        pictures.cartoon(
            "uncle",
            t(
                "He owns the evening paper, and most of the town.",
                "Il possède le journal du soir, et presque toute la ville.",
            ),
        ),
        rule(
            book(
                t(
                    "The game is for 3 to 5 players. Each takes $10,000: five notes of 100, three "
                    "of 500, three of 1,000 and one of 5,000. Shuffle the stocks and deal four "
                    "each, face up. The rest go to the Bank, sorted by colour.",
                    "On joue de 3 à 5. Chacun reçoit 10\u00a0000 $ : cinq billets de 100, trois "
                    "de 500, trois de 1\u00a0000 et un de 5\u00a0000. Battez les actions et "
                    "donnez-en quatre à chacun, face visible. Les autres vont à la Banque, "
                    "rangées par couleur.",
                )
            )
        ),
        rule(
            book(
                t(
                    "Shuffle the quotation cards, once for the whole game. Only the top one "
                    "shows: it is today's price for any stock at all.",
                    "Battez les cartes de cours, une fois pour toute la partie. Seule celle du "
                    "dessus est visible : c'est le prix du jour de n'importe quelle action.",
                )
            ),
            ours(
                t(
                    "They run from {low} to {high}.",
                    "Les cours vont de {low} à {high}.",
                    low=dollars(min(edition.quotations)),
                    high=dollars(max(edition.quotations)),
                )
            ),
        ),
        rule(
            book(
                t(
                    "Shuffle the newspapers too, and pile them face down: that is the kiosk.",
                    "Battez aussi les journaux et empilez-les face cachée : c'est le kiosque.",
                )
            )
        ),
        rule(
            ruling(
                t(
                    "On screen, the program is the Banker. The Bank never runs out of money. Draw "
                    "lots for who starts; play then goes to the left.",
                    "À l'écran, le programme tient la Banque. Elle n'est jamais à court d'argent. "
                    "Le sort désigne qui commence, puis on tourne vers la gauche.",
                )
            )
        ),
    )


def _a_turn(edition: Edition) -> Node:
    return chapter(
        t("Your turn", "À vous de jouer"),
        pictures.reading_the_dice(edition),
        rule(
            book(
                t(
                    "First, if you wish, sell one stock. Only the Bank buys, and it pays the "
                    "quotation.",
                    "D'abord, si vous le souhaitez, vendez une action. Seule la Banque achète, et "
                    "elle paie le cours du jour.",
                )
            )
        ),
        rule(
            book(
                t(
                    "Then roll both dice and read them as a number, the coloured (red) die first. "
                    "Thirty numbers are stocks; the other six are doubles.",
                    "Lancez ensuite les deux dés et lisez-les comme un nombre, le dé de couleur "
                    "(rouge) en premier. Trente nombres sont des actions ; les six autres sont "
                    "les doubles.",
                )
            )
        ),
        rule(
            book(
                t(
                    "The stock is yours? The Bank pays you its dividend.",
                    "L'action est à vous ? La Banque vous verse son dividende.",
                )
            ),
            picture=art.uncle("laughing"),
        ),
        rule(
            book(
                t(
                    "It is another player's? The Bank pays its owner the dividend, and the owner "
                    "pays you a commission of $500, however large the dividend.",
                    "Elle est à quelqu'un d'autre ? La Banque lui verse le dividende, et cette "
                    "personne vous doit 500 $ de commission, quel que soit le dividende.",
                )
            ),
            picture=art.uncle("sly"),
        ),
        rule(
            book(
                t(
                    "It is still in the Bank? You must buy it at the quotation, even if you sold "
                    "it a moment ago.",
                    "Elle est à la Banque ? Vous devez l'acheter au cours du jour, même si vous "
                    "venez de la vendre.",
                )
            ),
            picture=art.uncle("worried"),
        ),
    )


def _dividends(edition: Edition) -> Node:
    return chapter(
        t("Collecting a colour", "Réunir une couleur"),
        pictures.colour_group(edition),
        rule(
            book(
                t(
                    "A dividend is multiplied by the number of stocks of that colour that its "
                    "owner holds. Retail stores pay least, and blue chips most.",
                    "Le dividende est multiplié par le nombre d'actions de cette couleur que "
                    "détient son propriétaire. Les magasins de détail rapportent le moins, et les "
                    "valeurs bleues le plus.",
                )
            )
        ),
        rule(
            ours(
                t(
                    "These are the colours and their dividends.",
                    "Voici les couleurs et leurs dividendes.",
                )
            )
        ),
        pictures.colours(edition),
    )


def _debts() -> Node:
    return chapter(
        t("Hard times", "Les mauvais jours"),
        pictures.cartoon("crash", t("What goes up…", "Tout ce qui monte…")),
        rule(
            book(
                t(
                    "Short of cash for a debt or a forced purchase? Sell stocks of your choice at "
                    "the quotation, even out of turn, until you can pay, and no further.",
                    "Pas assez d'espèces pour une dette ou un achat forcé ? Vendez les actions de "
                    "votre choix au cours du jour, même hors de votre tour, jusqu'à pouvoir "
                    "payer, et pas davantage.",
                )
            )
        ),
        rule(
            book(
                t(
                    "Still short, with nothing left to sell? You are bankrupt, and leave the game.",
                    "Le compte n'y est pas, et vous n'avez plus rien à vendre ? C'est la "
                    "faillite : vous quittez la partie.",
                )
            ),
            ruling(
                t(
                    "Your creditor gets what you raised, and a stock that you could not pay for "
                    "stays in the Bank. You draw no newspaper, and no longer roll, pay or "
                    "receive. If only one player is left, that player wins.",
                    "Votre créancier reçoit ce que vous avez réuni, et une action impayée reste à "
                    "la Banque. Vous ne tirez pas de journal, et ne lancez, ne payez ni ne "
                    "recevez plus rien. S'il ne reste qu'une personne en jeu, elle gagne.",
                )
            ),
        ),
    )


def _winning() -> Node:
    return chapter(
        t("Making a fortune", "Fortune faite"),
        pictures.cartoon("moneybag", t("Only cash counts.", "Seules les espèces comptent.")),
        rule(
            book(
                t(
                    "The first to hold {target} in cash, and say so, wins. For a longer game, "
                    "agree on {long} before you start.",
                    "La victoire revient à qui réunit {target} en espèces et l'annonce avant les "
                    "autres. Pour une partie plus longue, convenez de {long} avant de commencer.",
                    target=dollars(TARGET),
                    long=dollars(LONG_TARGET),
                )
            ),
            ruling(
                t(
                    "The program declares for you after each whole transaction, commission "
                    "deducted, even out of turn. If one transaction lifts several players, the "
                    "richest wins; if they tie, the first counting from whoever rolled.",
                    "Le programme l'annonce pour vous après chaque opération complète, commission "
                    "déduite, même hors de votre tour. Si la même opération mène plusieurs "
                    "joueurs au but, le plus riche gagne ; à égalité, le premier en partant de "
                    "qui a lancé les dés.",
                )
            ),
        ),
        rule(
            book(
                t(
                    "As an option, you must declare it yourself, at any moment. Daydream, and the "
                    "chance may pass!",
                    "En option, c'est à vous de l'annoncer, à n'importe quel moment. Un instant "
                    "de rêverie, et l'occasion peut passer !",
                )
            )
        ),
    )
