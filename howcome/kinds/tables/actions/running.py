"""What the executor does around every action on a table."""

from dataclasses import replace
from functools import partial

from howcome.actions.handling import Action
from howcome.actions.reply import Reply, in_turn
from howcome.core.card import Card
from howcome.core.question import CASE, PREDICTED_LABEL, TIME, TRUE_LABEL, Ask, Change, Condition, Question, Where, both
from howcome.kinds.tables.actions.fit import Fit
from howcome.kinds.tables.actions.members import coarsened
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.actions.times.routing import over_time, with_moments
from howcome.kinds.tables.evidence.described import described_claim
from howcome.kinds.tables.model.growth import Growth
from howcome.kinds.tables.wording import rows
from howcome.narration import buttons

OF_ITSELF = frozenset({"why", "prediction", "importance", "dependence", "tipping_point", "recourse", "version_change"})
"""Asked of a case, these need no posted rows."""
MEASURES = frozenset({"prediction", "confidence", "labels", "statistic", "score"})
READS_THE_TABLE = frozenset({"statistic", "show", "compare", "fairness", "define"})
"""The kinds that can be about a column that the model doesn't use."""


def run_on_table(run: Action, ask: Ask, context: TableContext, field: str) -> Reply:
    context = _grown(ask, context)
    fit = Fit(context.model, sees_all=context.sees_all)
    asked, question = fit.ask(ask, field), fit.question(context.question)
    ask, whole, unused = _without_unused(asked, question, context.card)
    ask = _split_by_its_values(ask, whole, context.card)
    if picked := _picked_by_outcome(ask, whole):
        context.viewer.require_all(context.card.name)
    context = replace(context, question=replace(whole, where=picked or whole.where))
    if asked.features and not ask.features:
        return Reply(
            partial(rows.not_used, keys=unused), follow_ups=(buttons.WHY if whole.has_case else buttons.OVERALL,)
        )
    reply = ((context.card.time and over_time(ask, context)) or run)(ask, context)
    reply = with_moments(reply, ask, context) if context.card.time else reply
    if picked:
        reply = replace(reply, remember={"where": picked, "about_rows": True, **reply.remember})
    if not context.sees_all:
        coarse = list(coarsened(reply.claims, context))
        reply = replace(reply, claims=coarse, wording=in_turn(reply.wording, rows.unusual))
    if whole.described and reply.claims:
        claims = [*reply.claims, described_claim(context.model, whole.described)]
        reply = replace(reply, claims=claims, wording=in_turn(reply.wording, rows.assumptions))
    if unused:
        reply = replace(reply, wording=in_turn(partial(rows.not_used, keys=unused), reply.wording))
    return reply


def _grown(ask: Ask, context: TableContext) -> TableContext:
    """A member's figures stay those of the table as it was added, or two of them would differ by one posted case."""
    is_of_one = context.question.has_case and not ask.scopes and ask.kind in OF_ITSELF
    if is_of_one or not context.sees_all:
        return context
    return replace(context, model=context.services.one(Growth).grown(context.model))


def _split_by_its_values(ask: Ask, question: Question, card: Card) -> Ask:
    """ "The mean age of leavers and stayers" is of each, though its words also read as one group."""
    if ask.kind not in MEASURES or ask.by or ask.scopes or question.has_case or not question.text or card.time:
        return ask
    apart = [one for group in question.where for one in group if not all(one in other for other in question.where)]
    columns = tuple({card.owner.get(one.column, one.column) for one in apart})
    are_values = len(columns) == 1 and columns != (CASE,) and all(one.comparison == "=" for one in apart)
    return replace(ask, by=columns) if are_values else ask


def _picked_by_outcome(ask: Ask, question: Question) -> Where:
    """A count, a plain list or a column's figure can't be put in terms of an outcome, so it is of the rows given it."""
    named = {*(one.column for group in question.where for one in group), *ask.features, *ask.by, ask.order or ""}
    has_no_use = ask.kind in ("count", "show") or (ask.kind == "statistic" and ask.features)
    is_said = ask.scopes or any(name.startswith("@") and name not in (CASE, TIME) for name in named)
    if not (ask.outcome and has_no_use) or question.has_case:
        return ()
    given = Condition(PREDICTED_LABEL, "!=" if ask.negated else "=", ask.outcome)
    # "How many apples did it call pears?" names the real class and another, which can only be the model's.
    operands = [one for group in question.where for one in group if one.column.startswith("@")]
    is_a_mix_up = len(operands) == 1 and operands[0].column == TRUE_LABEL and operands[0][1:] != given[1:]
    return () if is_said and not is_a_mix_up else both(question.where, ((given,),))


def _without_unused(ask: Ask, question: Question, card: Card) -> tuple[Ask, Question, list[str]]:
    """To change or weigh a column that the model isn't given has a plain answer, which needs no working out."""
    features = () if ask.kind in READS_THE_TABLE else ask.features
    changes = (*question.described, *question.changes, *(change for scope in ask.scopes for change in scope.changes))
    unused = [
        name for name in dict.fromkeys((*features, *(change.column for change in changes))) if name in card.unused
    ]

    def kept(changes: tuple[Change, ...]) -> tuple[Change, ...]:
        return tuple(change for change in changes if change.column not in unused)

    scopes = tuple(replace(scope, changes=kept(scope.changes)) for scope in ask.scopes)
    named = tuple(name for name in ask.features if not (features and name in unused))
    return replace(ask, features=named, scopes=scopes), replace(question, changes=kept(question.changes)), unused
