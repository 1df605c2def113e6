"""Simulated readers, who take part in a study through the real profiles and store."""

from uuid import uuid4

import numpy as np

from howcome.core.answer import Answer
from howcome.core.settings import ReaderSettings
from howcome.store.answers import Conversations
from howcome.store.tables.readers import ratings
from howcome.user_profiles.profiles import Profiles
from howcome.user_profiles.questionnaires import Response, Responses


def explain(database, user, model="loan", **asked):
    choice = Profiles(database, ReaderSettings(level=8, style="plain")).choose(user, operator=False, **asked)
    manner = {"style": choice.audience.style, "level": choice.audience.level}
    answer = Answer(id=uuid4().hex, kind="why", text="", speech="", claims=(), model=model, version="1", **manner)
    Conversations(database).save(user, {}, choice.record(answer, "Why?"))
    return answer


def rate(database, user, answer, helpful, reason=None):
    with database.write(flush=False) as connection:
        row = {"answer_id": answer.id, "user": user, "helpful": bool(helpful), "reason": reason}
        connection.execute(ratings.insert(), row)


def respond(database, user, answer, questionnaire, values, **more):
    about = {"sitting": uuid4().hex, "user": user, "questionnaire": questionnaire, "answer_id": answer and answer.id}
    for item, value in values.items():
        Responses(database).add(Response(**about, item=item, value=int(value), model="loan", **more))


def take_part(database, readers, *, clearer=None, understood=None, seed=0):
    """`clearer` adds to a style's clarity, and `understood` is the chance of a right prediction, by default 0.7."""
    rng = np.random.default_rng(seed)
    for user in (f"reader {number}" for number in range(readers)):
        answer, leniency = explain(database, user), rng.normal(0, 0.7)
        marks = 4 + leniency + rng.normal(0, 0.7, 2) + [0, (clearer or {}).get(answer.style, 0)]
        informativeness, clarity = marks.round().clip(1, 7)
        rate(database, user, answer, rng.random() < 0.6)
        respond(database, user, answer, "rating", {"informativeness": informativeness, "clarity": clarity})
        right = rng.random() < (understood or {}).get(answer.style, 0.7)
        respond(database, user, answer, "understanding", {"prediction": right})
