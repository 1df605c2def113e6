"""How does the model work, and what does that word mean?"""

from collections.abc import Iterable
from functools import partial
from typing import Any

from howcome.actions.analogies import mechanism_of, process_for
from howcome.actions.context import Context
from howcome.actions.registry import action
from howcome.actions.reply import Noticed, Reply
from howcome.analogies.processes import topics
from howcome.core.audience import Style
from howcome.core.claims.base import Claim
from howcome.core.claims.table import Overview
from howcome.core.question import Ask
from howcome.language.english import singular
from howcome.narration import buttons
from howcome.narration.teaching import definition_of
from howcome.narration.wording import ideas
from howcome.user_profiles.feedback import Signal


@action("about_model", on=None, uses="")
def about_model(ask: Ask, context: Context[Any]) -> Reply:
    model = context.model
    overview = Overview(
        rows=len(model.case_ids),
        columns=len(model.card.columns),
        mechanism=model.mechanism,
        threshold=model.card.threshold,
    )
    return Reply(ideas.about_model, [overview, *mechanism_of(context)], (buttons.OVERALL, buttons.SCORE))


@action("define", on=None, uses="term features")
def define(ask: Ask, context: Context[Any]) -> Reply:
    keys = context.keys_of((*ask.about, *ask.features))
    named = [context.card.columns[key].name for key in keys]
    terms = [*filter(None, [ask.term]), *named] or _hard_terms_just_said(context)
    # The reader's own word for a column is looked up as the column, whose card knows what it means here.
    attempts = (definition_of(term, context.card, context.audience) for term in (*named, *terms))
    found = list(dict.fromkeys(filter(None, attempts)))[: max(1, len(keys))]
    events = [Noticed(Signal.ASKED_MEANING)] if context.state.last_answer else []
    topic = topic_among(terms)
    claims: list[Claim] = [*found]
    if topic and not keys and (context.audience.style is Style.ANALOGY or not found):
        claims += process_for(context, topic, with_analogy=context.audience.style is Style.ANALOGY)
    if not claims:
        return Reply(partial(ideas.undefined, term=next(iter(terms), None), column=bool(keys)), events=events)
    remember = {"columns": tuple(keys)} if keys and context.model.has_cases else {}
    return Reply(ideas.defined, claims, (buttons.ANALOGY,) if topic else (), events=events, remember=remember)


def topic_among(terms: Iterable[str]) -> str | None:
    """The first that names an idea whose steps can be told."""
    return next(
        (topic for term in terms if (topic := singular(term.casefold())) in topics() and topic != "other"), None
    )


def _hard_terms_just_said(context: Context[Any]) -> list[str]:
    """What "that" means in "what does that mean?": the last answer's hard term, or else its main column."""
    state = context.state
    said = context.last_answer.text if context.last_answer else ""
    columns = [context.card.columns[key].name for key in state.columns if key in context.card.columns]
    return [*context.speaker.too_hard(said), *columns]
