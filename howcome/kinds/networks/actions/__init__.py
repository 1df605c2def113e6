"""Questions about a Bayesian network."""
