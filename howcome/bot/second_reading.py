"""A language model's reading of words that the reader is unsure of. It is offered, and never just answered."""

import logging
from contextlib import suppress
from dataclasses import replace
from typing import Any

from howcome.actions.context import Context, NoCaseInView
from howcome.actions.executor import execute
from howcome.actions.vocabulary import card_words
from howcome.core.errors import HowcomeError
from howcome.core.question import Question, given_fields
from howcome.core.question_schema import question_schema, read_question
from howcome.language.chat_model import NoReply, ask_for_json

POINTERS = ("first_person", "same_case")
FIELDS = ("asks", "case", "where", "changes", *POINTERS)

log = logging.getLogger("howcome")


def second_reading(words: str, context: Context[Any]) -> Question | None:
    """None where no language model is named, and wherever it fails or gives what this viewer couldn't ask."""
    settings = context.services.settings.language_model
    if settings.url is None or context.model.kind != "table":
        return None
    card = card_words(context.model)
    try:
        reply = ask_for_json(settings, "reading", {"card": card, "message": words}, _schema(card["kinds_of_question"]))
        question = read_question(reply, pointers=True)
        (ask, *others), is_of_one = question.asks, question.first_person or question.same_case
        if others or ask.kind not in card["kinds_of_question"] or not given_fields(question).keys() <= set(FIELDS):
            return None
        tried = replace(question, case=question.case or (context.state.case if is_of_one else None))
        with suppress(NoCaseInView):
            execute(ask, replace(context, question=tried))
    except NoReply as error:
        log.warning("%s", error)
        return None
    except HowcomeError:
        return None
    return replace(question, text=words)


def _schema(kinds: list[str]) -> dict[str, Any]:
    schema = question_schema(kinds)
    asks = {name: about for name, about in schema["properties"]["asks"].items() if name != "minItems"} | {"maxItems": 1}
    fields = schema["properties"] | {"asks": asks} | {name: {"type": "boolean"} for name in POINTERS}
    return schema | {"properties": {name: fields[name] for name in FIELDS}}
