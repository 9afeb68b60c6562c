// What the page says before Python runs, or when it cannot.
const WORDS = {
  en: {
    downloading: "Bringing the boxes down…",
    starting: "Setting the table…",
    wanted: "Your game will start in a moment…",
    failed:
      "The game could not start. Check your connection and try again. If it still fails, update your browser. Your saved games are untouched.",
    stalled:
      "Loading has stopped making progress. Check your connection, then wait a little or try again. Your saved games are untouched.",
    noWebAssembly:
      "Picaillos needs WebAssembly, which this browser lacks or has turned off. Use a recent Firefox, Chrome, Edge or Safari, or exempt this site from its strictest security mode.",
    fromDisk:
      "Picaillos cannot run from a file on disk: it needs a web server. Run “picaillos serve”, or “python3 build.py serve” in the project’s folder, and open the address that it prints.",
  },
  fr: {
    downloading: "On descend les boîtes…",
    starting: "On installe la table…",
    wanted: "Votre partie commence dans un instant…",
    failed:
      "Le jeu n’a pas pu démarrer. Vérifiez votre connexion et réessayez. Si cela ne suffit pas, mettez votre navigateur à jour. Vos parties enregistrées sont intactes.",
    stalled:
      "Le chargement n’avance plus. Vérifiez votre connexion, puis patientez un peu ou réessayez. Vos parties enregistrées sont intactes.",
    noWebAssembly:
      "Picaillos a besoin de WebAssembly, absent ou désactivé dans ce navigateur. Utilisez une version récente de Firefox, Chrome, Edge ou Safari, ou excluez ce site de son mode de sécurité renforcée.",
    fromDisk:
      "Picaillos ne peut pas s’ouvrir depuis un fichier\u00a0: il lui faut un serveur web. Lancez «\u00a0picaillos serve\u00a0», ou «\u00a0python3 build.py serve\u00a0» dans le dossier du projet, puis ouvrez l’adresse affichée.",
  },
};
