"""The network, its files and its card."""
