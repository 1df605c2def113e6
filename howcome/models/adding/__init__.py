"""Taking a model in, and what whoever adds it is told."""
