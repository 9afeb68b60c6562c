"""The party's prompts: enough of each kind, in both languages, and fit to be asked as a quiz."""

import json
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "web/page/paris/repertoire.json"
REPERTOIRE = json.loads(SOURCE.read_text(encoding="utf-8"))
ENOUGH = 22
# The last field of each kind is the right answer.
QUIZ_FIELDS = {
    "songs": ("title", "line", "ending"),
    "stories": ("opening", "punchline"),
    "riddles": ("question", "answer"),
}

in_each_language = pytest.mark.parametrize("language", ["fr", "en"])


@in_each_language
def test_a_language_has_every_kind_of_prompt(language):
    assert set(REPERTOIRE[language]) == {*QUIZ_FIELDS, "forfeits"}


@in_each_language
def test_forfeits_are_many_and_distinct(language):
    forfeits = REPERTOIRE[language]["forfeits"]
    assert len(set(forfeits)) == len(forfeits) >= ENOUGH
    assert all(forfeit.strip() for forfeit in forfeits)


@in_each_language
@pytest.mark.parametrize("kind", QUIZ_FIELDS)
def test_quizzes_are_many_and_distinct(language, kind):
    quizzes = REPERTOIRE[language][kind]
    for field in QUIZ_FIELDS[kind][:-1]:
        assert len({quiz[field] for quiz in quizzes}) == len(quizzes) >= ENOUGH


@in_each_language
@pytest.mark.parametrize("kind", QUIZ_FIELDS)
def test_a_quiz_offers_three_different_choices(language, kind):
    fields = QUIZ_FIELDS[kind]
    for quiz in REPERTOIRE[language][kind]:
        assert set(quiz) == {*fields, "decoys"}
        assert all(quiz[field].strip() for field in fields)
        choices = [quiz[fields[-1]], *quiz["decoys"]]
        assert len({choice.casefold() for choice in choices}) == len(choices) == 3, quiz


def test_apostrophes_are_typographic():
    assert "'" not in SOURCE.read_text(encoding="utf-8")
