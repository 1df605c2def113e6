"""The operator's routes: one router for each page in static/js/operator. The app lets only operators reach them."""

from howcome.channels.web.routes.operator import analogies, cases, disputes, helpfulness, models, questions, studies

PARTS = (models, cases, disputes, helpfulness, studies, questions, analogies)
