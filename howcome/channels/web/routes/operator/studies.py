"""Studies, and what the questionnaires say. The analysis loads on first use, so that the server starts no later."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query
from starlette.responses import Response

from howcome.channels.web.needs import Body, TheAssistant
from howcome.channels.web.responses import Json
from howcome.user_profiles.studies import Studies

router = APIRouter(tags=["Studies (operators)"])


class NewStudy(Body):
    name: str
    styles: list[str] = []  # noqa: RUF012
    """Two or three of plain, concept and analogy. Default: all."""
    members_only: bool = False


@router.get("/studies", summary="List studies")
def listed(assistant: TheAssistant) -> Response:
    """Newest first."""
    return Json([study.to_dict() for study in Studies(assistant.database).all()])


@router.post("/studies", summary="Start a study")
def start(study: NewStudy, assistant: TheAssistant) -> Response:
    """From now on, chance decides the style of each reader who hasn't stated one."""
    return Json(Studies(assistant.database).start(study.name, study.styles, members_only=study.members_only).to_dict())


@router.post("/studies/{name}/stop", summary="Stop a study")
def stop(name: str, assistant: TheAssistant) -> Response:
    return Json(Studies(assistant.database).stop(name).to_dict())


@router.get("/studies/{name}", summary="Compare a study's styles")
def results(name: str, assistant: TheAssistant, model: str | None = None) -> Response:
    """Means and differences with 95% intervals. A figure that the data can't carry is null, with its `problem`."""
    from howcome.evaluation.readers.results import study_results

    return Json(study_results(assistant.database, Studies(assistant.database).get(name), model))


@router.get("/studies/{name}/estimate", summary="Estimate how another policy would have done")
def estimate(
    name: str,
    assistant: TheAssistant,
    rule: Annotated[list[str], Query(description="Such as analogy:1-5, then plain for all other levels.")],
    measure: str = "helped",
    model: str | None = None,
) -> Response:
    from howcome.evaluation.readers.policies import estimate_policy, policy_from

    study = Studies(assistant.database).get(name)
    found = estimate_policy(assistant.database, policy_from(rule), measure, study=study, model=model)
    return Json({kind: asdict(each) for kind, each in found.items()})


@router.get("/questionnaires", summary="Sum up the questionnaires")
def questionnaires(assistant: TheAssistant, model: str | None = None) -> Response:
    from howcome.evaluation.readers.results import questionnaire_results

    return Json(questionnaire_results(assistant.database, model))


@router.get("/feedback.csv", summary="Export ratings and responses, under pseudonyms")
def export(assistant: TheAssistant, study: str | None = None, model: str | None = None) -> Response:
    from howcome.evaluation.readers.export import pseudonymous
    from howcome.models.reading.tables import csv_text

    rows = pseudonymous(assistant.database, Studies(assistant.database).get(study) if study else None, model)
    headers = {"Content-Disposition": 'attachment; filename="feedback.csv"'}
    return Response(csv_text(rows), media_type="text/csv", headers=headers)
