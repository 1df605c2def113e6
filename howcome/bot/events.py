"""Carries out what actions ask for."""

from typing import Any

from howcome.actions import reply
from howcome.actions.context import Context
from howcome.store import misunderstood
from howcome.store.disputes import Disputes, Outcome
from howcome.store.ratings import just_rejected
from howcome.user_profiles.feedback import Reason
from howcome.user_profiles.questionnaires import Responses


def carry_out(event: reply.Event, context: Context[Any]) -> None:
    profiles, database = context.services.profiles, context.services.database
    user, model, answer, text = context.viewer.name, context.card.name, context.state.last_answer, context.question.text
    match event:
        case reply.Rated(helpful, reason) if answer:
            profiles.rate(answer, user, helpful, reason)
        case reply.Noticed(signal):
            profiles.notice(user, signal, answer)
        case reply.Stated(parts):
            profiles.state(user, add=True, **parts)
        case reply.Disputed(corrections):
            Disputes(database).add(user, model, context.case.id, text=text, corrections=corrections)
            if rejected := just_rejected(database, user):
                # The trouble was the facts, and not how they were put.
                profiles.rate(rejected, user, False, Reason.WRONG)
        case reply.Withdrawn(ids):
            for id in ids:
                Disputes(database).close(id, Outcome.WITHDRAWN)
        case reply.Responded(response):
            Responses(database).add(response)
        case reply.Misunderstood() if text.strip():
            misunderstood.Misunderstood(database).add(user, model, text)
        case reply.Forgotten():
            profiles.erase(user)
