"""Which versions a model has had."""

from functools import partial
from typing import Any

from howcome.actions.context import Context
from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core.claims.versions import Listed
from howcome.core.question import Ask
from howcome.core.question_schema import BadQuestion
from howcome.models.versions.history import Version
from howcome.narration import buttons
from howcome.narration.wording import version_list as wording

COMPARE = buttons.asking("Compare the last two versions", Ask("version_change"), everyone=True)
WHAT_CHANGED = buttons.asking("Why did the result change?", Ask("version_change"))


@action("list_versions", on=None, uses="case where")
def list_versions(ask: Ask, context: Context[Any]) -> Reply:
    """A member hears only of the one in use, and of the one that decided their case."""
    if context.question.where:
        raise BadQuestion("where", "I can say which version decided one case, but not a group.")
    services, name, has_deciders = context.services, context.card.name, context.model.earlier_versions_answer
    case = context.question.case or (None if context.sees_all else context.state.me)
    decision = services.decisions.latest(context.model, case) if case and has_deciders else None
    decider = decision and decision.version
    versions = services.catalogue.kept(name)
    if not context.sees_all:
        versions = [version for version in versions if version.in_use or version == decider]
    claims = [listed(version, case if version == decider else None) for version in versions]
    words = partial(wording.listing, complete=context.sees_all, name=name if context.viewer.operator else None)
    has_past = has_deciders and len(services.catalogue.history(name).uses) > 1
    return Reply(words, claims, (WHAT_CHANGED if case else COMPARE,) if has_past and (case or context.sees_all) else ())


def listed(version: Version, decided: str | None = None) -> Listed:
    since, until = version.since.isoformat(), version.until.isoformat() if version.until else None
    return Listed(version=version.number, id=version.id, since=since, until=until, decided=decided)
