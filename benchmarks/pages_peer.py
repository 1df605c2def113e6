"""Serves explainerdashboard's what-if controls and their result, with no SHAP plot to slow them, for pages.py."""

import sys

from customers import fitted
from dash import html
from explainerdashboard import ClassifierExplainer, ExplainerDashboard
from explainerdashboard.custom import ClassifierPredictionSummaryComponent, ExplainerComponent, FeatureInputComponent
from waitress import create_server


class WhatIf(ExplainerComponent):
    def __init__(self, explainer: ClassifierExplainer) -> None:
        super().__init__(explainer)
        self.controls = FeatureInputComponent(explainer, index="0")
        self.result = ClassifierPredictionSummaryComponent(explainer, feature_input_component=self.controls)

    def layout(self) -> html.Div:
        return html.Div([self.controls.layout(), self.result.layout()])


rows, port = map(int, sys.argv[1:])
model, table = fitted(rows)
prepare, classifier = model[0], model[-1]
# It needs numbers, so it is spared the pipeline's preparation.
inputs = prepare.set_output(transform="pandas").transform(table)
explainer = ClassifierExplainer(classifier, inputs, table.churn)
dashboard = ExplainerDashboard(explainer, WhatIf(explainer))
server = create_server(dashboard.flask_server(), host="127.0.0.1", port=port)
print(f"http://127.0.0.1:{port}/", flush=True)
server.run()
