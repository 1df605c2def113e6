"""A case's details as controls, and a result as a gauge. A member's controls say nothing of any other person."""

from math import ceil, floor
from typing import Any

from howcome.core.answer import Answer
from howcome.core.audience import Audience
from howcome.core.case import Case, Cell
from howcome.core.claims.base import first_of
from howcome.core.claims.decision import Before, Output, Prediction, Supposed
from howcome.core.question import TRUE_LABEL
from howcome.kinds.tables.evidence.attribution import attribute
from howcome.kinds.tables.evidence.grids import curve_values
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.model.model import TableModel
from howcome.kinds.tables.wording.curves import score_name
from howcome.models.base import Model
from howcome.models.cells import as_cell
from howcome.narration.cells import Cells
from howcome.narration.details import by_column
from howcome.narration.messages import capitalised, render
from howcome.narration.numbers import to_figures
from howcome.narration.results import line_for
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import figure, focus


def controls_of(model: Model, case: Case, *, sees_all: bool) -> dict[str, Any]:
    card = model.card
    about = {"kind": model.kind, "noun": card.subject.one, "sees_all": sees_all, "details": [], "on_record": []}
    if not isinstance(model, TableModel):
        return about | {"text": case.values.get("text")}
    cells = Cells(card)
    ranked = dict.fromkeys([*(effect.key for effect in attribute(model, case).columns), *card.columns])
    details = [_control(model, key, card.value_of(key, case.values), cells, private=not sees_all) for key in ranked]
    is_stored = sees_all and model.has_case(case.id) and model.case(case.id).values == case.values
    unused = [key for key in card.unused if is_stored and key in model.unused]
    on_record = [(cells.heading(key), cells.words(key, as_cell(model.unused.at[case.id, key]))) for key in unused]
    if is_stored and model.labels is not None:
        on_record.append((cells.heading(TRUE_LABEL), cells.words(TRUE_LABEL, as_cell(model.labels[case.id]))))
    return about | {"details": details, "on_record": [pair for pair in on_record if pair[1]]}


def _control(model: TableModel, key: str, own: Cell, cells: Cells, *, private: bool) -> dict[str, Any]:
    column = model.card.columns[key]
    own = None if column.is_missing(own) else own
    control = {"key": key, "name": cells.heading(key), "value": own, "words": cells.words(key, own)}
    values = list(dict.fromkeys([*curve_values(model, key, private=private), *([] if own is None else [own])]))
    values = [value for value in values if value is not None]
    if len(values) < 2 or column.kind == "text":
        return control
    if column.kind not in ("number", "count"):
        choices = [(value, cells.words(key, value)) for value in values]
        return control | {"choices": sorted(choices, key=lambda pair: pair[1])}
    step, numbers = summaries(model)[key].step, [value for value in values if isinstance(value, int | float)]
    low, high = floor(min(numbers) / step + 1e-9) * step, ceil(max(numbers) / step - 1e-9) * step
    return control | {"range": [to_figures(number, 12) for number in (low, high, step)]}


def result_shown(answer: Answer, model: Model) -> dict[str, Any]:
    scored = model.gives_probabilities
    speaker = Speaker(model.card, Audience(answer.level), gives_probabilities=scored, in_words=True)
    now, supposed = first_of(Prediction, answer.claims), first_of(Supposed, answer.claims)
    return {
        "text": answer.text,
        "claims": [claim.to_dict() for claim in answer.claims],
        "gauge": now and _gauge(now, first_of(Before, answer.claims) or now, speaker),
        "values": by_column(supposed.changes, speaker) if supposed else {},
    }


def _gauge(now: Output, before: Output, speaker: Speaker) -> dict[str, Any]:
    """The chance is of one class all along, so that it doesn't jump when the result tips."""
    label, outcome = focus(before, speaker), speaker.card.outcomes.get(now.label or "")
    gauge = {"outcome": outcome and outcome.name, "tipped": now.label != before.label}
    if label is not None and (speaker.young or not speaker.gives_probabilities):
        return gauge
    gauge |= {
        "measure": capitalised(render(score_name(label, speaker), speaker)),
        "figure": render(figure(now, label, speaker), speaker),
    }
    if label is None:
        return gauge
    return gauge | {
        "now": now.probabilities[label],
        "before": before.probabilities[label],
        "line": line_for(label, speaker),
    }
