"""Evidence from a Bayesian network. All of it is measured by exact inference."""
