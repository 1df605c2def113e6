from tests.customers import churn, customers, inputs, pipeline, pipeline_for  # noqa: F401
