"""Conversations that once went wrong, said aloud and heard by the real recogniser."""

from contextlib import suppress

import pytest
from sqlalchemy import select

from howcome.channels.hearing import heard
from howcome.channels.voice.audio import encoded
from howcome.channels.voice.speaker import synthesised
from howcome.channels.voice.transcriber import Misheard
from howcome.store.tables.readers import ratings
from tests.claims import claim, claims


@pytest.fixture
def say(assistant, transcriber):
    viewer = assistant.accounts.viewer("sam", local=True)

    def aloud(*messages, voice="en-us"):
        for message in messages:
            words = heard(transcriber, encoded(synthesised(message, voice=voice)), assistant, viewer, "loan")
            answer = assistant.ask(words, user=viewer, model="loan")
        return answer

    return aloud


def test_a_new_amount_replaces_the_last_and_the_facts_come_back(say):
    answer = say("What if I paid off 5000 of my debt?", "What if I paid off 3000 instead?")
    assert claim(answer, "supposed")["changes"] == {"debt": 15_400}
    answer = say("Now tell me, why was I turned down?")
    assert (answer.kind, claims(answer, "supposed")) == ("why", [])


def test_a_what_if_with_no_value_gets_a_curve(say):
    assert claim(say("What if I was younger?"), "curve")["feature"] == "age"


def test_what_was_ruled_out_is_taken_back(say):
    first = claim(say("What can I do?"), "recourse")["changes"]
    assert claim(say("I can't change that."), "recourse")["changes"] != first
    assert claim(say("Let's start over.", "What can I do?"), "recourse")["changes"] == first


def test_the_confusion_matrix(say):
    assert say("Show the confusion matrix.").kind == "confusion"


def test_that_helped_is_never_stored_as_its_opposite(assistant, say):
    """Whisper's first guess at most of these is "Not helped"."""
    for voice in ("en-us", "en-gb", "en-us+f3"):
        for words in ("That helped.", "Yes, that helped.", "That's clear."):
            assistant.ask("Why was I turned down?", user="sam", model="loan")
            with suppress(Misheard):
                say(words, voice=voice)
    assert {row.helpful for row in assistant.database.rows(select(ratings))} == {True}
