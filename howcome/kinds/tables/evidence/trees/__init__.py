"""Tree ensembles, read out of their libraries so that mixed rows and whole walks can be evaluated quickly."""
