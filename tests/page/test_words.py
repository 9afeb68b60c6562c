"""Both languages, everywhere."""

import ast
from pathlib import Path
from string import Formatter

import pytest

import page
from page.shell import words
from page.shell.words import t

SOURCES = sorted(Path(page.__file__).parent.rglob("*.py"))


@pytest.fixture
def french():
    words.speak("fr")
    yield
    words.speak("en")


def sentences():
    for source in SOURCES:
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "t":
                yield f"{source.name}:{node.lineno}", node


def test_every_sentence_is_in_both_languages_and_has_its_values():
    checked = 0
    for place, call in sentences():
        if not all(isinstance(argument, ast.Constant) for argument in call.args):
            continue
        given = {keyword.arg for keyword in call.keywords}
        en, fr = (
            {name for _, name, _, _ in Formatter().parse(argument.value) if name}
            for argument in call.args
        )
        assert all(argument.value.strip() for argument in call.args), place
        assert None in given or en | fr == given, place
        assert en == fr, place
        checked += 1
    assert checked > 300


def test_french_typography_is_applied_to_the_sentence_and_not_to_a_name(french):
    assert t("", "C'est à {name} !", name="O'Hara ?") == "C’est à O'Hara ?\u00a0!"


def test_a_name_with_braces_stays_as_it_is():
    assert t("{name} rolls", "{name} lance", name="{0.x}") == "{0.x} rolls"


def test_a_right_to_left_name_is_isolated():
    assert t("{name}: 4", "{name} : 4", name="ليلى") == "\u2068ليلى\u2069: 4"


def test_figures_in_english():
    assert words.number(-12345.67, 1) == "−12,345.7"
    assert (words.percent(0.256), words.turns(0)) == ("26%", "0\u00a0turns")
    assert words.date("1952-07-01") == "1 July 1952"


def test_figures_in_french(french):
    assert words.number(12345.67, 1) == "12\u00a0345,7"
    assert (words.percent(0.256), words.turns(0)) == ("26\u00a0%", "0\u00a0tour")
    assert words.date("1952-07-01") == "1er juillet 1952"
    assert words.listing(["a", "b", "c"], either=True) == "a, b ou c"
