"""Reading findings and questions about a Bayesian network, from its card alone."""

from howcome.language.networks.reader import NetworkReader

__all__ = ["NetworkReader"]
