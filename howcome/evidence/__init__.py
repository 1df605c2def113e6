"""Evidence that every kind of model shares: Shapley values of a game, and relations."""
