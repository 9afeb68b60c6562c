"""Everything into one file, and files and links back in."""

import time

from htpy import button, div, form, h2, label, p, section, span, textarea

from page.shell.browser import dom, files
from page.shell.browser.commands import does, on_submit
from page.shell.device import attic
from page.shell.navigation import Screen
from page.shell.screens.bar import page
from page.shell.screens.opening import file_button, open_record
from page.shell.store.backup import write_backup
from page.shell.store.links import read_link
from page.shell.widgets.icons import icon
from page.shell.words import t


class BackingUp(Screen):
    def show(self) -> None:
        saving = t(
            "Your games live in this browser only. One file keeps them all, with the ticket book, "
            "the statistics, your editions and your settings.",
            "Vos parties n'existent que dans ce navigateur. Un seul fichier les garde toutes, avec "
            "le carnet à souches, les statistiques, vos éditions et vos réglages.",
        )
        opening = t(
            "A backup, one game or an edition. It is added to what is here, and replaces nothing.",
            "Une sauvegarde, une partie ou une édition. Le fichier s'ajoute à ce qui est ici, "
            "sans rien remplacer.",
        )
        content = [
            section(".panel")[
                h2[t("Back up everything", "Tout sauvegarder")],
                p[saving],
                button(".primary", does(back_up))[
                    icon("download"), t("Download a backup", "Télécharger une sauvegarde")
                ],
            ],
            section(".panel")[
                h2[t("Open a file", "Ouvrir un fichier")],
                p[opening],
                file_button(t("Choose a file", "Choisir un fichier"), "file"),
            ],
            form(".panel", on_submit(open_link))[
                h2[t("Open a link", "Ouvrir un lien")],
                label(".choice.stacked")[
                    span[
                        t(
                            "Paste a game's link, even if a message broke it over several lines.",
                            "Collez le lien d'une partie, même coupé sur plusieurs lignes.",
                        )
                    ],
                    textarea("#pasted", rows=3),
                ],
                div(".row")[button(type="submit")[t("Open the link", "Ouvrir le lien")]],
            ],
        ]
        page(t("Back up and open", "Sauvegarder et ouvrir"), content)


def back_up() -> None:
    files.download(f"picaillos-backup-{time.strftime('%Y-%m-%d')}.json", write_backup(attic))


async def open_link(_form: dom.Element) -> None:
    await open_record(read_link(dom.document.getElementById("pasted").value))
