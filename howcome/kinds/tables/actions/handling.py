"""What tables do where the executor and the shared actions leave it to them."""

from collections.abc import Mapping, Sequence

from howcome.actions.handling import Action, Handling
from howcome.actions.reply import Reply
from howcome.core.card import value_key
from howcome.core.case import Case
from howcome.core.claims.questionnaire import Asked
from howcome.core.conversation import Sitting
from howcome.core.question import Ask, Change
from howcome.kinds.tables.actions.deciding import by_its_version
from howcome.kinds.tables.actions.quizzes import put_test
from howcome.kinds.tables.actions.running import run_on_table
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.evidence.background import background_of
from howcome.kinds.tables.evidence.described import described_case
from howcome.kinds.tables.evidence.mixing import OF_TREES
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.model.growth import Growth
from howcome.kinds.tables.model.model import TableModel
from howcome.models.timeline import Timeline


class Tables(Handling):
    def on_adding(self, model: TableModel) -> dict[str, str]:
        if model.mechanism not in OF_TREES:
            return {}
        mixer = background_of(model).mixer
        if mixer.trees is None:
            return {"Trees": f"left to their library, which is slower, as {mixer.why_no_trees}"}
        return {"Trees": f"read for quicker answers, and they give the model's results on {len(mixer.sample):,} rows"}

    def answer(self, run: Action, ask: Ask, context: TableContext, field: str) -> Reply:
        return by_its_version(lambda ask, context: run_on_table(run, ask, context, field), ask, context)

    def described_case(self, model: TableModel, described: Sequence[Change]) -> Case:
        return described_case(model, described)

    def timeline(self, context: TableContext) -> Timeline | None:
        return context.services.one(Growth).timeline(context.model)

    def public_values(self, model: TableModel, key: str) -> tuple[Mapping[str, str], tuple[float, float] | None]:
        column, summary = model.card.all_columns[key], summaries(model)[key]
        common = map(value_key, summary.commonest) if column.kind != "text" else ()
        return {value: column.values.get(value, value) for value in common}, summary.span

    def put_test(self, sitting: Sitting, asked: Asked, context: TableContext) -> Reply:
        return put_test(sitting, asked, context)
