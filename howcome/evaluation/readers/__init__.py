"""What readers made of their explanations: studies, questionnaires and estimates of other policies."""
