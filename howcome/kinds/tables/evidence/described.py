"""A case that the asker describes: their values, and the usual for the rest."""

from collections.abc import Sequence

from howcome.core.case import Case, Cell
from howcome.core.claims.table import Described
from howcome.core.question import DESCRIBED, Change
from howcome.kinds.tables.evidence.rows import changed_values, ties_of
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.model.model import TableModel


def described_case(model: TableModel, described: Sequence[Change]) -> Case:
    card, values = model.card, dict[str, Cell]()
    for key, summary in summaries(model).items():
        usual = summary.rounded(summary.usual)
        one_hot = card.columns[key].kind == "one_hot"
        values |= {source: int(source == usual) for source in card.sources[key]} if one_hot else {key: usual}
    told = [change for change in described if change.column in card.owner]
    given = changed_values(card, values, told)
    return Case(DESCRIBED, values | ties_of(model).changes(values, given) | given)


def described_claim(model: TableModel, described: Sequence[Change]) -> Described:
    card, case = model.card, described_case(model, described)
    told = {card.owner.get(change.column) for change in described}
    values = {key: card.value_of(key, case.values) for key in card.columns}
    return Described(
        given={key: value for key, value in values.items() if key in told},
        assumed={key: value for key, value in values.items() if key not in told},
    )
