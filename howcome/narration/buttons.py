"""Next steps to offer. Each sends a message that the reader could have typed."""

from typing import Any

from howcome.core.answer import Button
from howcome.core.question import Ask, Question


def asking(words: str, *asks: Ask, **scope: Any) -> Button:
    """With no `scope` of its own, it follows the conversation as typed words would."""
    return Button(words, words, Question(asks, **scope))


def _says(words: str) -> Button:
    return Button(words, words)


WHY = _says("Why?")
RECOURSE = _says("What would change the result?")
HIGHER = _says("What would make the result higher?")
LOWER = _says("What would make the result lower?")
ANOTHER_WAY = _says("Is there another way?")
CANNOT_CHANGE = _says("I can't change that")
SIMPLER = _says("Say it more simply")
MORE_DETAIL = _says("Tell me more")
ANALOGY = _says("Give me an analogy")
ANOTHER_ANALOGY = _says("Another one")
CONFIDENCE = _says("How sure is it?")
CONTEST = _says("A detail is wrong, and I want to dispute it")
UNDO = _says("Undo that")
OVERALL = _says("What matters most overall?")
SCORE = _says("How accurate is the model?")
ERROR_PATTERNS = _says("What kinds of mistakes does it make?")
ABOUT_MODEL = _says("How does the model work?")
HELP = _says("What can I ask?")
REASONS = tuple(_says(f"That was too {fault}") for fault in ("hard", "simple", "long", "short"))
TEST_ME = _says("Test me")
RATE_ANSWER = _says("Rate this answer")
QUESTIONNAIRE = _says("Take a short survey")
YES = _says("Yes")
NO = _says("No")


def why_case(case: str) -> Button:
    return _says(f"Why did case {case} get this result?")


def choice(words: str) -> Button:
    return _says(words)


def switch_to(model: str) -> Button:
    return _says(f"Switch to the {model} model")
