"""The settings, and putting them into effect."""

import js
from htpy import Node, button, div, form

from page.shell import device, pace, words
from page.shell.browser import dom
from page.shell.browser.commands import does, on_change
from page.shell.device import settings
from page.shell.navigation import navigator
from page.shell.table import tips
from page.shell.widgets import dialogs
from page.shell.widgets.fields import choice, switch, value_of
from page.shell.words import t


def apply() -> None:
    wishes = [device.asked("lang"), settings["lang"]]
    wishes += [tag[:2].lower() for tag in js.navigator.languages]
    words.speak(next((wish for wish in wishes if wish in words.LANGUAGES), "en"))
    dom.root.lang = words.lang()
    dom.root.dataset.theme = settings["theme"]
    pace.apply()


def change(setting: str, value: object) -> None:
    device.choose(setting, value)
    apply()
    navigator.redraw()


def switch_language(language: str) -> None:
    change("lang", language)
    dom.document.getElementById("language").focus()


def show() -> None:
    dialogs.show(lambda: t("Settings", "Réglages"), _form)


def _changed(field: dom.Element) -> None:
    change(field.name, value_of(field))


def _tips_again() -> None:
    tips.show_all_again()
    dialogs.close()
    change("hints", True)


def _form() -> Node:
    themes = {
        "auto": t("Same as the device", "Comme l'appareil"),
        "light": t("Light", "Clair"),
        "dark": t("Dark", "Sombre"),
    }
    paces = {
        "slow": t("Leisurely", "Tranquille"),
        "normal": t("Normal", "Normale"),
        "fast": t("Brisk", "Rapide"),
        "instant": t("Instant", "Instantanée"),
    }
    return form(".fields", on_change(_changed))[
        choice("lang", words.lang(), t("Language", "Langue"), {"fr": "Français", "en": "English"}),
        choice("theme", settings["theme"], t("Theme", "Thème"), themes),
        choice("pace", pace.chosen(), t("Pace", "Allure"), paces),
        switch("sound", settings["sound"], t("Sounds", "Sons")),
        switch(
            "coach",
            settings["coach"],
            t("Coach", "Entraîneur"),
            t(
                "Gives a hint, with the odds, when you ask.",
                "Conseille à la demande, chiffres à l'appui.",
            ),
        ),
        switch(
            "hints",
            settings["hints"],
            t("First-game hints", "Aide aux débutants"),
            t("Explains each rule when it first matters.", "Explique chaque règle au bon moment."),
        ),
        switch("shortcuts", settings["shortcuts"], t("Letter shortcuts", "Raccourcis par lettre")),
        div(".row")[
            button(does(_tips_again), type="button")[
                t("Show the hints again", "Revoir l'aide aux débutants")
            ]
        ],
    ]
