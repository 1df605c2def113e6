"""Scoring explanations as Clinciu et al. do, and comparing the scores with people's ratings."""
