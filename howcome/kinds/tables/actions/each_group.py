"""For a question that has no one figure to split, as "what counts most?" or "who are the top two?" has none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial, wraps

from howcome.actions.handling import Action
from howcome.actions.reply import Reply
from howcome.core.claims.base import Claim
from howcome.core.question import Ask, Scope
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.scope import TableContext, rows_in_view, within
from howcome.narration.messages import Message
from howcome.narration.speaker import Speaker

MOST_GROUPS = 10


def for_each_group(run: Action) -> Action:
    """With `by` or `scopes`, it is answered for each group in turn."""

    @wraps(run)
    def answer(ask: Ask, context: TableContext) -> Reply:
        if not (ask.by or ask.scopes):
            return run(ask, context)
        groups = [rows.part for rows in rows_in_view(context).parts(ask.by, ask.scopes) if rows.part]
        if len(groups) > MOST_GROUPS:
            raise BadQuestion("by", f"That makes {len(groups)} groups, too many to tell one by one. Name one or two.")
        alone = replace(ask, by=(), scopes=())
        # No conditions pick out "the rest", so all of the rows stand in for them, and the answer says so.
        replies = [run(alone, within(context, Scope(where=one.where, changes=one.changes))) for one in groups]
        return one_after_another(replies)

    return answer


def one_after_another(replies: Sequence[Reply]) -> Reply:
    listed = tuple(dict.fromkeys(case for reply in replies for case in reply.remember.get("listed", ())))
    claims = [claim for reply in replies for claim in reply.claims]
    return Reply(partial(_in_turn, replies), claims, remember={"listed": listed}, charted=False)


def _in_turn(replies: Sequence[Reply], claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    for place, reply in enumerate(replies):
        yield from ["\n\n"] * (place > 0)
        yield from reply.wording(reply.claims, speaker)
