"""A list of cases in the card's words: a page of it, or all of it as CSV."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from howcome.actions.context import Services
from howcome.channels.web.case_lists import CaseList
from howcome.channels.web.routes.operator.cases import columns_of, described
from howcome.core.card import value_key
from howcome.core.case import Case
from howcome.core.errors import HowcomeError
from howcome.core.question import (
    CASE,
    CLOSE,
    CONFIDENCE,
    ERROR,
    PREDICTED_LABEL,
    SCORE,
    TIME,
    TRUE_LABEL,
    WRONG,
    Question,
    score_of,
)
from howcome.kinds.deep.model.model import DeepModel
from howcome.kinds.tables.evidence.operands import Scored
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.model.growth import Growth
from howcome.kinds.tables.model.model import TableModel
from howcome.models.base import Model
from howcome.models.cells import as_cell
from howcome.models.reading.tables import csv_text
from howcome.narration.cells import Cells
from howcome.narration.operands import CLASSES, FLAGS
from howcome.store.posted_cases import PostedCases

MOST_POSTED = 10_000
"""Of pictures or texts."""
CELLS_A_PART = 200_000
BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel takes UTF-8 for another encoding."""


def page_of_cases(
    model: Model, services: Services, question: Question, search: str, wanted: range, most_columns: int | None
) -> dict[str, Any]:
    store = PostedCases(services.database)
    if isinstance(model, TableModel):
        page = _of_a_table(CaseList(model, services.one(Growth), question, search), store, wanted, most_columns)
        for case in page["cases"]:
            decision = services.decisions.latest(model, case["id"]) if case["posted"] else None
            case["decided_by"] = decision.version.number if decision and not decision.version.in_use else None
    elif question.where or question.asks[0].order:
        raise HowcomeError("Only a table's cases can be filtered or sorted. Search for them instead.")
    else:
        page = _of_another_kind(model, store, search.strip(), wanted)
    return {
        "kind": model.kind,
        "columns": columns_of(model),
        "noun": [model.card.subject.one, model.card.subject.many],
    } | page


def csv_parts(cases: CaseList) -> Iterator[str]:
    """Numbers stay numbers, with all their digits."""
    cells, names = Cells(cases.model.card), _names(cases.model)
    yield BYTE_ORDER_MARK
    size = CELLS_A_PART // len(names) + 1
    for start in range(0, len(cases) or 1, size):
        scored, columns = Scored.of(cases.part(start, start + size)), []
        for name in names:
            values = scored.values(name)
            if _is_worded(cases.model, name):
                values = values.map({value: cells.words(name, as_cell(value)) for value in values.dropna().unique()})
                values = values.astype(object).where(values.notna(), cells.words(name, None))
            columns.append(values)
        yield csv_text(pd.concat(columns, axis=1).set_axis(list(map(cells.heading, names)), axis=1), header=not start)


def _of_a_table(cases: CaseList, store: PostedCases, wanted: range, most_columns: int | None) -> dict[str, Any]:
    model, cells, unfit, names = cases.model, Cells(cases.model.card), cases.unfit, _names(cases.model)
    asked = {cases.ask.order, *(model.card.owner.get(one.column, one.column) for group in cases.where for one in group)}
    kept = [name for name in names if not name.startswith("@")][:most_columns]
    shown = [name for name in names if name.startswith("@") or name in asked or name in kept]
    rows = cases.part(wanted.start, wanted.stop)
    scored = Scored.of(rows)
    words = {name: [cells.words(name, as_cell(value)) for value in scored.values(name).array] for name in shown}
    flags = {name: (scored.values(name) == 1).tolist() for name in FLAGS if name in shown}
    last = unfit[max(0, wanted.start - len(cases)) : max(0, wanted.stop - len(cases))]
    posted = {id: store.get(model.card.name, id) for id in {*rows.case_ids, *last}.intersection(cases.posted)}
    listed = described(model, [posted.get(id) or rows.case(id) for id in rows.case_ids])
    for place, case in enumerate(listed):
        case["words"] = {name: said[place] for name, said in words.items()}
        case["flags"] = [name for name, raised in flags.items() if raised[place]]
        case["posted"] = case["id"] in posted
        if case["posted"] and case["result"]:  # Its row has lost any category that the model never saw.
            keys = model.card.columns.keys() & words
            case["words"] |= {key: cells.words(key, model.card.value_of(key, case["values"])) for key in keys}
    unscored = described(model, list(filter(None, map(posted.get, last))))
    return {
        "total": len(cases) + len(unfit),
        "cases": listed + [case | {"words": {}, "flags": [], "posted": True} for case in unscored],
        "fields": [_field(model, name, cells) | {"shown": name in shown} for name in names],
        "order": cases.ask.order,
        "descending": cases.ask.descending,
    }


def _names(model: TableModel) -> list[str]:
    """Who it is, how it came out, and then its details."""
    card, has_truth = model.card, model.labels is not None
    others = [key for key in card.all_columns if not (card.time and key == card.time.column and key in card.unused)]
    who = [key for key in others if key in card.unused and card.unused[key].kind == "text"][:1]
    who = [TIME, *filter(None, [card.time.place])] if card.time else who
    results = [PREDICTED_LABEL if model.classes else SCORE]
    if has_chances := bool(model.classes) and model.gives_probabilities:
        told = card.favourable if card.decides else None
        results.append(score_of(told or model.classes[1]) if len(model.classes) == 2 else CONFIDENCE)
    results += [TRUE_LABEL, WRONG if model.classes else ERROR] * has_truth + [CLOSE] * has_chances
    return list(dict.fromkeys([CASE, *who, *results, *others]))


def _is_worded(model: TableModel, name: str) -> bool:
    if column := model.card.all_columns.get(name):
        return column.kind in ("category", "yes_no", "one_hot")
    return name in FLAGS or (name in CLASSES and bool(model.classes))


def _field(model: TableModel, name: str, cells: Cells) -> dict[str, Any]:
    """What it `holds`: numbers, chances, dates, times, text, or `choices`, which are pairs of a value and its words."""
    column, field = model.card.all_columns.get(name), {"key": name, "name": cells.heading(name)}
    if _is_worded(model, name):
        if column is None:
            values = [True, False] if name in FLAGS else list(model.classes)
        else:
            common = summaries(model)[name].commonest if name in model.card.columns else ()
            values = list(column.values) or [value_key(value) for value in common if value is not None]
        if values:
            return field | {"holds": "choices", "choices": [(value, cells.words(name, value)) for value in values]}
    if column is None:
        return field | {"holds": {CASE: "text", TIME: "times"}.get(name, "chances" if model.classes else "numbers")}
    return field | {"holds": {"number": "numbers", "count": "numbers", "date": "dates"}.get(column.kind, "text")}


def _of_another_kind(model: Model, store: PostedCases, search: str, wanted: range) -> dict[str, Any]:
    """Only the page's own cases are put to the model."""
    name, cells, folded = model.card.name, Cells(model.card), search.casefold()

    def is_found(id: str, *others: object) -> bool:
        return any(folded in str(words or "").casefold() for words in (id, *others))

    origins = store.origins(name, MOST_POSTED) | (store.origins(name, MOST_POSTED, search) if search else {})
    texts = (
        {case.id: case.values.get("text") for case in store.latest(name, MOST_POSTED)} if model.kind == "text" else {}
    )
    posted = [id for id, (uploader, _) in origins.items() if is_found(id, uploader, texts.get(id))]
    own = [id for id in model.case_ids if not search or is_found(id, model.case(id).values.get("text"))]
    ids = sorted(dict.fromkeys(posted + own), key=lambda id: id != search)
    cases: list[Case] = [store.get(name, id) or model.case(id) for id in ids[wanted.start : wanted.stop]]
    listed, names = described(model, cases), [CASE, PREDICTED_LABEL, CONFIDENCE, TRUE_LABEL]
    for case in listed:
        id, result = case["id"], case["result"]
        truth = model.true_label(id) if isinstance(model, DeepModel) and id not in origins else None
        values = zip(names, (id, result and result.label, result and result.value, truth), strict=True)
        case["words"] = {name: cells.words(name, value) for name, value in values} | case["values"]
        case["flags"] = [WRONG] if result and truth not in (None, result.label) else []
        case["posted"] = id in origins
        case["uploader"], case["time"] = origins.get(id, (None, None))
    headings = {name: cells.heading(name) for name in names} | ({"text": "Text"} if model.kind == "text" else {})
    fields = [{"key": key, "name": heading, "holds": "text", "shown": True} for key, heading in headings.items()]
    return {"total": len(ids), "cases": listed, "fields": fields}
