"""The six ways in which a concept can bear on an outcome (He et al., concept-level explanations with analogies)."""

from enum import StrEnum


class Relation(StrEnum):
    DEFINITE_SIGN = "definite_sign"
    TYPICALLY_ASSOCIATED = "typically_associated"
    INSUFFICIENT = "insufficient"
    IRRELEVANT = "irrelevant"
    SELDOM_FOUND = "seldom_found"
    CONTRADICTS = "contradicts"
