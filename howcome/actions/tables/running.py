"""What the executor does around every action on a table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from howcome.actions.registry import Action
from howcome.actions.reply import Reply
from howcome.actions.tables.fit import Fit
from howcome.actions.tables.members import coarsened
from howcome.actions.tables.scope import TableContext
from howcome.core.claims.base import Claim
from howcome.core.question import Ask
from howcome.explainers.described import described_claim
from howcome.narration.messages import Message
from howcome.narration.speaker import Speaker, Wording
from howcome.narration.wording import rows


def run_on_table(run: Action, ask: Ask, context: TableContext, field: str) -> Reply:
    fit = Fit(context.model, sees_all=context.sees_all)
    ask, context = fit.ask(ask, field), replace(context, question=fit.question(context.question))
    reply = run(ask, context)
    if not context.sees_all:
        reply = replace(reply, claims=list(coarsened(reply.claims, context)))
    if context.question.described and reply.claims:
        claims = [*reply.claims, described_claim(context.model, context.question.described)]
        reply = replace(reply, claims=claims, wording=partial(_with_assumptions, reply.wording))
    return reply


def _with_assumptions(wording: Wording, claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    yield from wording(claims, speaker)
    yield from rows.assumptions(claims, speaker)
