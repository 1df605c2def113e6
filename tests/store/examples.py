"""Stored answers for tests."""

from uuid import uuid4

from howcome.store.answers import AnswerRecord, Conversations


def record(user="sam", **changes):
    fields = {
        "id": uuid4().hex,
        "user": user,
        "model": "loan",
        "version": "1",
        "case": "1042",
        "question": "Why?",
        "kind": "why",
        "text": "Mostly because of your debt.",
        "claims": [{"kind": "baseline", "probability": 0.38}],
        "style": "plain",
        "level": 8,
        "length": "normal",
    }
    return AnswerRecord(**fields | changes)


def saved(database, user="sam", **changes):
    answer = record(user, **changes)
    Conversations(database).save(user, {"last": answer.id}, answer)
    return answer
