"""Why did this picture or text get its result? And why not another?"""

from dataclasses import replace

from howcome.actions.analogies import analogy_for, wants_analogy
from howcome.actions.reply import Reply
from howcome.core.answer import Chart
from howcome.core.audience import Length, Style
from howcome.core.claims.base import Claim, first_of
from howcome.core.claims.decision import Premise
from howcome.core.claims.talk import Analogy
from howcome.core.question import TRUE_LABEL, Ask
from howcome.kinds.deep.actions.scope import DeepContext, deep_action, pass_in_view, prediction_of, recorded, shortcuts
from howcome.kinds.deep.actions.supposing import supposition
from howcome.kinds.deep.claims import ConceptFound, KindOf, NoSuchClass
from howcome.kinds.deep.evidence.concepts import concepts_in
from howcome.kinds.deep.evidence.forward_pass import ForwardPass, forward_pass
from howcome.kinds.deep.evidence.overall import relevance, tcav
from howcome.kinds.deep.evidence.words import part_read, phrases
from howcome.kinds.deep.wording import why as wording
from howcome.kinds.deep.wording.overlays import overlay, phrase_chart
from howcome.kinds.deep.wording.phrases import the_place
from howcome.narration import buttons
from howcome.narration.planner import marked

LEAST_SHARE = 0.1
PLAINLY_THERE = 0.75


@deep_action("why", uses="case changes top term side")
def why(ask: Ask, context: DeepContext) -> Reply:
    if ask.outcome == TRUE_LABEL:
        truth = recorded(context)
        reply = why(replace(ask, outcome=truth.label), context)
        return replace(reply, claims=[*reply.claims, truth])
    run = pass_in_view(context, ask.outcome)
    supposed = supposition(context, run)
    if supposed.concepts:
        reply = why(ask, replace(context, question=replace(context.question, changes=())))
        return replace(reply, wording=wording.why_as_it_is, remember={**reply.remember, "steps": ()})
    run = forward_pass(context.model, supposed.item, ask.outcome)
    label = str(run.result.label)
    claims: list[Claim] = [prediction_of(context, run.result)]
    claims += [supposed.giving(run.result)] if supposed else []
    if ask.outcome:
        claims.append(Premise(label=ask.outcome, negated=ask.negated, holds=(ask.outcome == label) != ask.negated))
    found, tests = concepts_in(run)
    found = marked(found, context.audience, top=ask.top)
    found = [replace(claim, said=claim.said and _worth_telling(claim)) for claim in found]
    claims += [NoSuchClass(asked=ask.term)] if ask.term else []
    leaned_on = [claim.feature for claim in found if claim.said and claim.effect > 0]
    evidence, chart = _where(context, run) if context.model.kind == "image" else _words(context, run, ask)
    claims += [*found, *evidence, *_kind_of(context, label, ask.outcome)]
    claims += shortcuts(context, ((key, label) for key in leaned_on))
    claims += [*tests, *_in_general(context, run, next(iter(leaned_on), None))]
    compared = first_of(Analogy, claims) is not None
    style = Style.PLAIN if context.audience.style is Style.PLAIN or not leaned_on else Style.CONCEPT
    other_way = buttons.MORE_DETAIL if context.speaker.young else buttons.SIMPLER
    last = (buttons.ANOTHER_ANALOGY if compared else buttons.ANALOGY) if leaned_on else buttons.CONFIDENCE
    return Reply(
        wording.why,
        claims,
        (buttons.RECOURSE, other_way, last),
        style=Style.ANALOGY if compared else style,
        chart=chart,
        remember={"columns": tuple(leaned_on[:1])},
    )


def _worth_telling(claim: ConceptFound) -> bool:
    """A faint likeness must carry a fair share of the class's lead. What is plainly there need carry only a little."""
    return abs(claim.share) >= LEAST_SHARE / 5 if claim.value >= PLAINLY_THERE else claim.share >= LEAST_SHARE


def _where(context: DeepContext, run: ForwardPass) -> tuple[list[Claim], Chart | None]:
    from howcome.kinds.deep.evidence.where import where

    found = where(run)
    claims: list[Claim] = [claim for claim in (found.region, found.stand_in) if claim]
    if found.heat is None or found.region is None:
        return claims, None
    return claims, overlay(run.item, found.heat, f"What counted most: {the_place(found.region.place)}")


def _words(context: DeepContext, run: ForwardPass, ask: Ask) -> tuple[list[Claim], Chart | None]:
    found = marked(phrases(run), context.audience, top=ask.top)
    return [*found, *filter(None, [part_read(run)])], phrase_chart(found, str(run.result.label), context.speaker)


def _kind_of(context: DeepContext, label: str, rival: str | None) -> list[KindOf]:
    """What two classes have in common, or what a class is whose name the reader may not know."""
    knowledge, speaker = context.model.knowledge, context.speaker
    contrasted = rival not in (None, label)
    if speaker.technical or not (contrasted or speaker.too_hard(context.card.outcomes[label].name.lower())):
        return []
    labels = (label, str(rival)) if contrasted else (label,)
    shared = (kind for kind in knowledge.kinds(label) if kind in knowledge.kinds(labels[-1]))
    return [KindOf(labels=labels, of=kind) for kind in shared if not speaker.too_hard(kind)][:1]


def _in_general(context: DeepContext, run: ForwardPass, concept: str | None) -> list[Claim]:
    """How the main concept bears on the class beyond this case, and the analogy for that."""
    model, label, claims = context.model, str(run.result.label), []
    if concept and context.viewer.operator:
        claims += [replace(s, said=context.speaker.technical) for s in tcav(model, label) if s.concept == concept]
    if context.audience.style is Style.PLAIN and context.audience.length is not Length.LONG:
        return [*claims]
    relation = relevance(model, concept, label) if concept else None
    asked = wants_analogy(context, context.card.columns[concept].name if concept else "")
    analogy = analogy_for(context, relation.relation if relation else None) if asked else None
    return [*claims, *filter(None, [relation, analogy])]
