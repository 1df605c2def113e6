"""Figures and decisions that readers dispute."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal, cast

from fastapi import APIRouter
from pydantic import Field
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.responses import Response

from howcome.app import Assistant
from howcome.channels.web.needs import Body, Operator, Paging, TheAssistant, Turns
from howcome.channels.web.responses import Json, page_of
from howcome.core.audience import Audience
from howcome.core.case import Cell
from howcome.core.errors import HowcomeError
from howcome.core.question import Ask, Change, Question
from howcome.store.disputes import Correction, Dispute, Disputes, Outcome
from howcome.user_profiles.access import Viewer

if TYPE_CHECKING:
    from howcome.kinds.tables.model.model import TableModel

LONGEST_NOTE = 2_000
OPERATORS_LEVEL = 12

router = APIRouter(prefix="/disputes", tags=["Disputes (operators)"])


class Standing(Body):
    open: bool = Field(examples=[False])
    outcome: Literal["upheld", "rejected"] | None = Field(default=None, examples=["upheld"])
    """What was found."""
    note: str | None = Field(default=None, max_length=LONGEST_NOTE, examples=["Two of the payments were on time."])
    """For the reader."""
    correct: dict[str, Cell] = Field(default={}, examples=[{"late_payments": 2}])
    """With `upheld`, the right values, by column. The case is posted again with them."""
    text: str | None = None
    """The grounds as you read them. If the reader has added to them since, it stays open."""


@router.get("", response_model=list[Dispute], summary="List disputes")
def listed(assistant: TheAssistant, paging: Paging, model: str | None = None, open: bool | None = None) -> Response:
    """Newest first."""
    disputes = Disputes(assistant.database)
    return page_of(disputes.recent(model=model, open=open, **vars(paging)), disputes.count(model=model, open=open))


@router.get("/{id}/details", summary="Set a dispute beside its case")
def details(id: int, assistant: TheAssistant, viewer: Operator) -> Response:
    """Each `column` of a table's case, in the card's words: as it is `recorded` now, as `claimed`, and as `corrected`.

    `was` is what it had before a correction. `value` is the claimed value itself, and `choices` are a category's.
    """
    from howcome.narration.details import name_of, value_words
    from howcome.narration.speaker import Speaker
    from howcome.narration.wording.disputes import by_detail

    dispute = Disputes(assistant.database).get(id)
    model = assistant.catalogue.get(dispute.model)
    if model.kind != "table":
        return Json([])
    case, speaker = (
        assistant.services.find_case(viewer, model, dispute.case),
        Speaker(model.card, Audience(OPERATORS_LEVEL)),
    )
    claimed, corrected = by_detail(dispute.corrections, speaker), by_detail(dispute.corrected, speaker)
    was = by_detail([replace(one, value=one.recorded) for one in dispute.corrected], speaker)

    def described(key: str) -> dict[str, Any]:
        column = model.card.columns[key]
        values = {"recorded": model.card.value_of(key, case.values)}
        values |= {name: held[key] for name, held in {"corrected": corrected, "was": was}.items() if key in held}
        values |= {"claimed": claimed[key]} if claimed.get(key) is not None else {}
        return {name: value_words(key, value, speaker) for name, value in values.items()} | {
            "column": key,
            "name": name_of(key, speaker),
            "disputed": key in claimed,
            "value": claimed.get(key),
            "choices": list(column.values.items()),
        }

    return Json(list(map(described, model.card.columns)))


@router.patch("/{id}", status_code=204, summary="Close or reopen a dispute")
async def settle(id: int, standing: Standing, assistant: TheAssistant, viewer: Operator, turns: Turns) -> None:
    """Its reader hears of a closing in their next turn. One that has been closed or withdrawn meanwhile gets 409."""
    if standing.correct and (standing.open or standing.outcome != "upheld"):
        raise HowcomeError("Only a dispute that is upheld can correct its case.")
    dispute = await run_in_threadpool(Disputes(assistant.database).get, id)
    # In its reader's lane, so that neither they nor another operator can come between the correction and the closing.
    await turns.run(dispute.user, lambda: _settle(id, standing, assistant, viewer))


def _settle(id: int, standing: Standing, assistant: Assistant, viewer: Viewer) -> None:
    disputes = Disputes(assistant.database)
    dispute = disputes.get(id)
    if standing.open:
        disputes.reopen(id)
    elif dispute.open:
        if standing.text not in (None, dispute.text):
            raise HTTPException(409, "Its reader has just added to this dispute. Load it again, and read that first.")
        made = _correct(dispute, standing.correct, assistant, viewer) if standing.correct else {}
        earlier = {one.column: one for one in dispute.corrected}
        note = (standing.note or "").strip() or None
        disputes.close(id, Outcome(standing.outcome) if standing.outcome else None, note, [*(earlier | made).values()])
    elif standing.outcome or standing.note:
        how = "withdrawn by its reader" if dispute.outcome is Outcome.WITHDRAWN else "closed already"
        raise HTTPException(409, f"This dispute has been {how}. To give it another outcome, open it again.")


def _correct(dispute: Dispute, right: dict[str, Cell], assistant: Assistant, viewer: Viewer) -> dict[str, Correction]:
    """The case becomes what the same what-if would have made it. Its logged result was for the old values, and goes."""
    from howcome.kinds.tables.actions.fit import Fit
    from howcome.kinds.tables.evidence.rows import changed_values, ties_of

    model = assistant.table_model(dispute.model)
    changes = tuple(Change(column, "set", value) for column, value in right.items())
    what_if = Question((Ask("prediction"),), case=dispute.case, changes=changes)
    assistant.query(what_if, model=dispute.model, user=viewer)  # It refuses a value that can't be.
    old = assistant.services.find_case(viewer, model, dispute.case).values
    new = changed_values(model.card, old, Fit(model, sees_all=True).question(what_if).changes)
    new |= ties_of(model).changes(old, new)
    made = {name: Correction(name, value, old[name]) for name, value in new.items() if value != old[name]}
    if made:
        assistant.post_case(dispute.model, dispute.case, {**_on_record(dispute, assistant), **old, **new})
    return made


def _on_record(dispute: Dispute, assistant: Assistant) -> dict[str, Cell]:
    """With its true outcome, its time and the columns that the model doesn't use, by which groups are made."""
    from howcome.kinds.tables.model.posting import row_on_record, under_its_headings

    model = assistant.table_model(dispute.model)
    decision = assistant.services.decisions.latest(model, dispute.case)
    assert decision
    if decision.posted:
        return under_its_headings(model, decision.posted.values)
    its_version = cast("TableModel", assistant.catalogue.get(dispute.model, decision.version.id))
    return under_its_headings(model, row_on_record(its_version, str(decision.row)))
