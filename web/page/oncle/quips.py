"""What Uncle Saccassous says: by topic, his mood and the lines that he takes in turn."""

from picaillos.core.text import Text

QUIPS: dict[str, tuple[str, tuple[Text, ...]]] = {
    "welcome": (
        "pleased",
        (
            Text(
                "Ten thousand each. I started with one cent, and I still have it.",
                "Dix mille chacun. J'ai débuté avec un sou, et je l'ai toujours.",
            ),
            Text(
                "Come in, children. Wipe your feet and open your wallets.",
                "Entrez, mes enfants. Essuyez vos pieds, ouvrez vos portefeuilles.",
            ),
            Text(
                "I love you all equally. Let us see who changes that.",
                "Je vous aime tous autant. Voyons qui me fera changer d'avis.",
            ),
        ),
    ),
    "dividend": (
        "pleased",
        (
            Text(
                "Money while you sit, {name}. It is the only kind I respect.",
                "De l'argent gagné sans bouger, {name} : le seul que je respecte.",
            ),
            Text(
                "Count it twice, {name}. It doubles the pleasure.",
                "Recomptez, {name}. Cela double le plaisir.",
            ),
            Text(
                "Ah, the rustle of a dividend. Better than Mozart.",
                "Ah, le froissement d'un dividende. Mieux que Mozart.",
            ),
            Text(
                "Somebody worked hard for that, {name}. Try not to think of it.",
                "Quelqu'un a travaillé dur pour cela, {name}. N'y pensez pas.",
            ),
            Text(
                "Money can't buy happiness. I checked, and kept the money.",
                "L'argent ne fait pas le bonheur. J'ai vérifié, et gardé l'argent.",
            ),
            Text(
                "{name} has my nose for business. I should like it back.",
                "{name} a mon flair. J'aimerais qu'on me le rende.",
            ),
        ),
    ),
    "crumbs": (
        "laughing",
        (
            Text(
                "After commission, {name}, that is nearly a sandwich.",
                "Commission déduite, {name}, c'est presque un sandwich.",
            ),
            Text(
                "The broker thanks you, {name}. He is buying a boat.",
                "Le courtier vous remercie, {name}. Il s'achète un bateau.",
            ),
            Text(
                "I have found more than that in a sofa.", "J'ai déjà trouvé mieux dans un canapé."
            ),
            Text(
                "Small streams make great rivers. That is a drip.",
                "Les petits ruisseaux font les grandes rivières. Ça, c'est une goutte.",
            ),
        ),
    ),
    "jackpot": (
        "laughing",
        (
            Text("Fetch {name} a wheelbarrow!", "Qu'on apporte une brouette à {name} !"),
            Text(
                "{name}, I always said you were my favourite. Since just now.",
                "{name}, j'ai toujours eu un faible pour vous. Depuis une minute.",
            ),
            Text(
                "Forgive me. Multiplication always makes me cry.",
                "Pardonnez-moi. Les multiplications me font toujours pleurer.",
            ),
            Text("The cashier has asked for a chair.", "Le caissier demande une chaise."),
            Text(
                "Careful, {name}. At this rate you will have nephews.",
                "Prudence, {name}. À ce train-là, vous aurez des neveux.",
            ),
        ),
    ),
    "bought": (
        "sly",
        (
            Text(
                "A bargain, {name}. I should know: I was selling.",
                "Une affaire, {name}. Je le sais : c'est moi qui vendais.",
            ),
            Text(
                "Frame it, {name}. At worst it hides a crack.",
                "Encadrez-la, {name}. Au pire, elle cachera une fissure.",
            ),
            Text(
                "Never ask what the company makes. It spoils the fun.",
                "Ne demandez jamais ce que fabrique la maison. Cela gâche tout.",
            ),
            Text(
                "Fine paper, that. Feel the thickness.",
                "Du beau papier. Tâtez-moi cette épaisseur.",
            ),
        ),
    ),
    "bought-dear": (
        "laughing",
        (
            Text(
                "At that price, {name}, I hope they wrapped it.",
                "À ce prix-là, {name}, j'espère qu'on vous l'a emballée.",
            ),
            Text(
                "Buying at the top! The view is lovely from there.",
                "Acheter au sommet ! La vue y est superbe.",
            ),
            Text(
                "Nobody forced you, {name}. Apart from the rules.",
                "Personne ne vous y forçait, {name}. À part la règle.",
            ),
            Text(
                "The Bank sends flowers, {name}. And the florist's bill.",
                "La Banque vous envoie des fleurs, {name}. Et la note du fleuriste.",
            ),
        ),
    ),
    "collector": (
        "sly",
        (
            Text(
                "All in one colour, {name}? That is how I dress my millions.",
                "Tout assorti, {name} ? C'est ainsi que j'habille mes millions.",
            ),
            Text(
                "Monopoly is an ugly word. Say “collection”.",
                "Monopole est un vilain mot. Dites « collection ».",
            ),
            Text(
                "Keep an eye on {name}, the rest of you. I keep both.",
                "Vous autres, ayez {name} à l'œil. Moi, j'y mets les deux.",
            ),
        ),
    ),
    "sold-high": (
        "pleased",
        (
            Text(
                "Sell high, {name}. It took me forty years to think of that.",
                "Vendre cher, {name} : il m'a fallu quarante ans pour y penser.",
            ),
            Text(
                "No tears at parting. That's my family!",
                "Pas une larme au moment des adieux. C'est bien ma famille !",
            ),
            Text(
                "The Bank paid that? I must have a word with myself.",
                "La Banque a payé ce prix ? Il faut que je m'en touche un mot.",
            ),
            Text(
                "Cash, {name}. It goes with everything.", "Des espèces, {name}. Cela va avec tout."
            ),
        ),
    ),
    "sold-low": (
        "cross",
        (
            Text(
                "At that price, {name}? The frame was worth more.",
                "À ce prix-là, {name} ? Le cadre valait davantage.",
            ),
            Text(
                "That is not selling, that is charity. Not in my house!",
                "Ce n'est plus de la vente, c'est de la charité. Pas de ça chez moi !",
            ),
            Text(
                "Somebody bring me my will. And an eraser.",
                "Qu'on m'apporte mon testament. Et une gomme.",
            ),
        ),
    ),
    "rise": (
        "laughing",
        (
            Text(
                "Up it goes! I predicted it, just afterwards.",
                "Ça monte ! Je l'avais prédit, juste après.",
            ),
            Text(
                "Prices are rising. So is my opinion of you all.",
                "Les cours montent. Mon estime pour vous aussi.",
            ),
            Text(
                "Trees do grow to the sky. I own the ladder.",
                "Les arbres montent jusqu'au ciel. L'échelle est à moi.",
            ),
        ),
    ),
    "fall": (
        "worried",
        (
            Text(
                "It is not falling. It is taking a run-up.", "Ça ne baisse pas. Ça prend son élan."
            ),
            Text("Nobody panic. I was here first.", "Que personne ne s'affole. J'ai la priorité."),
            Text("My smelling salts, quickly. The cheap ones.", "Mes sels, vite. Les moins chers."),
        ),
    ),
    "good-news": (
        "pleased",
        (
            Text("At last, a serious newspaper.", "Enfin un journal sérieux."),
            Text(
                "Take it and don't thank me. Well, thank me a little.",
                "Prenez, ne me remerciez pas. Enfin si, un peu.",
            ),
            Text(
                "Good news! I shall read it again tomorrow, for free.",
                "Bonne nouvelle ! Je la relirai demain, ce sera gratuit.",
            ),
        ),
    ),
    "bad-news": (
        "cross",
        (
            Text(
                "I shall buy that newspaper and close it.",
                "Je vais racheter ce journal et le fermer.",
            ),
            Text(
                "Pay up, children. I have left my wallet in Chicago.",
                "Payez, mes enfants. J'ai oublié mon portefeuille à Chicago.",
            ),
            Text(
                "In my day, disasters were cheaper.",
                "De mon temps, les catastrophes coûtaient moins cher.",
            ),
            Text("Lies! Accurate ones, which is worse.", "Des calomnies ! Exactes, qui pis est."),
        ),
    ),
    "news": (
        "sly",
        (
            Text(
                "I never read the papers. I dictate them.",
                "Je ne lis jamais les journaux. Je les dicte.",
            ),
            Text(
                "I deny everything, except the photograph.", "Je démens tout, sauf la photographie."
            ),
            Text(
                "Nothing brings a family together like money changing hands.",
                "Rien ne soude une famille comme l'argent qui circule.",
            ),
            Text(
                "Whatever happens, I take two per cent.",
                "Quoi qu'il arrive, je prends deux pour cent.",
            ),
        ),
    ),
    "short": (
        "worried",
        (
            Text(
                "A loan, {name}? Alas, that is my deaf ear.",
                "Un prêt, {name} ? Hélas, c'est ma mauvaise oreille.",
            ),
            Text(
                "Have you tried your other jacket, {name}?",
                "Avez-vous regardé dans l'autre veste, {name} ?",
            ),
            Text(
                "Courage, {name}. I too was poor once, for an afternoon.",
                "Courage, {name}. Moi aussi j'ai été pauvre, tout un après-midi.",
            ),
        ),
    ),
    "bankrupt": (
        "cross",
        (
            Text(
                "{name}? I know nobody of that name.", "{name} ? Je ne connais personne de ce nom."
            ),
            Text(
                "There is a job in the cloakroom, {name}. Bring a hanger.",
                "Il reste une place au vestiaire, {name}. Apportez votre cintre.",
            ),
            Text(
                "A minute's silence for {name}. Half a minute: time is money.",
                "Une minute de silence pour {name}. Une demie : le temps, c'est de l'argent.",
            ),
        ),
    ),
    "won": (
        "laughing",
        (
            Text(
                "Come to my arms, {name}! And about that ten thousand I lent you…",
                "Dans mes bras, {name} ! Et pour ces dix mille que je vous ai prêtés…",
            ),
            Text(
                "{name} inherits everything. I warn you, I feel splendid.",
                "{name} hérite de tout. Je vous préviens, je me porte à merveille.",
            ),
            Text("Bravo, {name}! Dinner is on you.", "Bravo, {name} ! C'est vous qui invitez."),
        ),
    ),
    "stopped": (
        "sly",
        (
            Text(
                "Leaving already? The lighting is paid until midnight.",
                "Vous partez déjà ? L'éclairage est payé jusqu'à minuit.",
            ),
            Text(
                "We stop here. I shall look after the money.",
                "On s'arrête là. Je garde l'argent, pour vous rendre service.",
            ),
        ),
    ),
}
