"""Holds a Question to a classifier's classes and concepts."""

from howcome.actions.handling import Handling
from howcome.core.question import TRUE_LABEL, Ask
from howcome.core.question_schema import require_among
from howcome.kinds.deep.actions.scope import DeepContext
from howcome.language.parsing.contents import MAIN, PLACE, WORDS

PLACES = (MAIN, "top", "bottom", "left", "right", "middle", "edges")


class PicturesAndTexts(Handling):
    def check(self, ask: Ask, context: DeepContext, field: str) -> None:
        card, own = context.card, PLACE if context.model.kind == "image" else WORDS
        if ask.outcome is not None and (ask.kind, ask.outcome) != ("why", TRUE_LABEL):
            require_among(ask.outcome, card.outcomes, f"{field}.outcome", "class")
        for key in ask.features:
            require_among(key, card.columns, f"{field}.features", "concept")
        for place, (key, _, value) in enumerate(context.question.changes):
            require_among(key, (*card.columns, own), f"changes[{place}]", "concept")
            for word in str(value).split() or [""] if key == PLACE else ():
                require_among(word, PLACES, f"changes[{place}]", "place")
