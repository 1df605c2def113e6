"""Finds the analogy for an answer, whatever the kind of model."""

from collections.abc import Sequence
from typing import Any

from howcome.actions.context import Context
from howcome.analogies.domains import domain_named
from howcome.analogies.processes import analogues, describe
from howcome.analogies.task import card_words
from howcome.core.audience import Style
from howcome.core.claims.base import Claim
from howcome.core.claims.talk import Analogy, NoAnalogy, Process
from howcome.core.relation import Relation
from howcome.language.complexity import word_level
from howcome.narration.analogy import choose_fact, word_analogy, word_limit

EVERYDAY_LEVEL = 3


def wants_analogy(context: Context[Any], concept: str) -> bool:
    """A concept that a small child knows needs none, unless one was asked for."""
    audience = context.audience
    return audience.style is Style.ANALOGY and (audience.style_was_asked_for or word_level(concept) > EVERYDAY_LEVEL)


def analogy_for(
    context: Context[Any], relation: Relation | None, *, label: str | None = None, rate: float | None = None
) -> Analogy | NoAnalogy:
    """`label` is the outcome that the relation is with, and `rate` how often it holds."""
    card, level = context.card, context.audience.level
    # The same reader, case and history get the same analogy.
    seed = f"{context.viewer.name} {context.question.case} {context.audience.recent_analogies}"
    fact = relation and choose_fact(
        context.services.facts,
        relation,
        context.audience,
        task_field=card.field,
        task_words=card_words(card),
        serious=card.subject.personal,
        rate=rate,
        welcome=label == card.favourable if card.favourable and label else None,
        asked=context.domain,
        seed=seed,
    )
    if not fact:
        return NoAnalogy(asked=context.domain)
    return Analogy(
        id=fact.id,
        relation=fact.relation,
        domain=fact.domain,
        source=fact.source,
        outcome=fact.outcome,
        text=word_analogy(fact, level=level, seed=seed),
        limit=word_limit(fact, level=level, seed=seed),
    )


def mechanism_of(context: Context[Any]) -> Sequence[Claim]:
    """With an analogy, but for a specialist or one who has asked for another style."""
    audience = context.audience
    literal = context.speaker.technical or audience.style_was_asked_for
    return process_for(context, context.model.mechanism, with_analogy=audience.style is Style.ANALOGY or not literal)


def process_for(context: Context[Any], topic: str, *, with_analogy: bool) -> Sequence[Claim]:
    """The steps of a mechanism or an idea, matched to an everyday process that this reader can follow."""
    audience = context.audience
    steps = describe(topic, audience.level)
    if not with_analogy:
        return [Process(topic=topic, steps=steps)]
    liked = {domain_named(words) for words in audience.interests}
    own = domain_named(context.card.field or "")
    fitting = [
        found
        for found in analogues(topic)
        if found.level <= max(audience.level, 4)
        and found.domain != own
        and (context.domain is None or found.domain == domain_named(context.domain))
    ]
    if not fitting:
        return [NoAnalogy(asked=context.domain), Process(topic=topic, steps=steps)]
    age = {id: place for place, id in reversed(list(enumerate(audience.recent_analogies)))}
    best = max(fitting, key=lambda found: (age.get(found.id, len(age) + 99), found.domain in liked, found.level))
    told = {"id": best.id, "domain": best.domain, "opening": best.opening, "limit": best.limit}
    return [Process(topic=topic, steps=steps, everyday_steps=tuple(best.everyday_steps), **told)]
