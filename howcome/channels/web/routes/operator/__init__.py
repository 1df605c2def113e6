"""The operator's routes: one router for each page in static/js/operator. The app lets only operators reach them."""

from howcome.channels.web.routes.operator import (
    analogies,
    case_lists,
    cases,
    disputes,
    helpfulness,
    models,
    questions,
    studies,
    versions,
)

PARTS = (models, versions, case_lists, cases, disputes, helpfulness, studies, questions, analogies)
