"""Next steps to offer. Each carries its Question, and its words are what the reader could have typed."""

from typing import Any

from howcome.core.answer import Button
from howcome.core.question import PREDICTED_LABEL, Ask, Condition, Question


def asking(words: str, *asks: Ask, **scope: Any) -> Button:
    """With no `scope` of its own, it follows the conversation as typed words would."""
    return Button(words, words, Question(asks, **scope))


WHY = asking("Why?", Ask("why"))
RECOURSE = asking("What would change the result?", Ask("recourse"))
HIGHER = asking("What would make the result higher?", Ask("recourse", goal=Condition(PREDICTED_LABEL, ">", None)))
LOWER = asking("What would make the result lower?", Ask("recourse", goal=Condition(PREDICTED_LABEL, "<", None)))
ANOTHER_WAY = asking("Is there another way?", Ask("another"))
CANNOT_CHANGE = asking("I can't change that", Ask("cannot_change"))
SIMPLER = asking("Say it more simply", Ask("simpler"))
MORE_DETAIL = asking("Tell me more", Ask("more_detail"))
ANALOGY = asking("Give me an analogy", Ask("analogy"))
ANOTHER_ANALOGY = asking("Another one", Ask("another"))
NORMAL = asking("Is that normal?", Ask("normal"))
YESTERDAY = asking("What happened yesterday?", Ask("prediction"), time="yesterday")
CONFIDENCE = asking("How sure is it?", Ask("confidence"))
CONTEST = asking("A detail is wrong, and I want to dispute it", Ask("contest"))
DISPUTE_STATUS = asking("What happened to my dispute?", Ask("dispute_status"))
WITHDRAW = asking("Withdraw my dispute", Ask("withdraw_dispute"))
HUMAN = asking("I want to talk to a person", Ask("human"))
UNDO = asking("Undo that", Ask("undo"))
OVERALL = asking("What matters most overall?", Ask("importance"), everyone=True)
SCORE = asking("How accurate is the model?", Ask("score"), everyone=True)
ERROR_PATTERNS = asking("What kinds of mistakes does it make?", Ask("error_patterns"), everyone=True)
ABOUT_MODEL = asking("How does the model work?", Ask("about_model"))
HELP = asking("What can I ask?", Ask("help"))
REASONS = tuple(
    asking(f"That was too {fault}", Ask("unhelpful", fault=f"too_{fault}"))
    for fault in ("hard", "simple", "long", "short")
)
SOMETHING_WRONG = asking("Something is wrong", Ask("contest"))
TEST_ME = asking("Test me", Ask("test_me"))
RATE_ANSWER = asking("Rate this answer", Ask("rate_answer"))
QUESTIONNAIRE = asking("Take a short survey", Ask("questionnaire"))
YES = asking("Yes", Ask("yes"))
NO = asking("No", Ask("no"))


def why_case(case: str, noun: str = "case") -> Button:
    return asking(f"Why did {noun} {case} get this result?", Ask("why"), case=case)


def switch_to(model: str) -> Button:
    return asking(f"Switch to the {model} model", Ask("switch_model", model=model))
