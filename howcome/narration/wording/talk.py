"""Small talk, help, and replies to feedback."""

from collections.abc import Iterator, Sequence

from howcome.core.answer import Button
from howcome.core.card import Card
from howcome.core.claims.base import Claim
from howcome.narration.buttons import WHY
from howcome.narration.details import name_of, value_words, your
from howcome.narration.speaker import Speaker, Wording, listed, quoted


def says(general: str, young: str | None = None) -> Wording:
    """For a reply that is the same whatever was asked."""
    return lambda claims, speaker: [speaker.by_level(young or general, general)]


glad = says("Good. I'll keep explaining things this way.", "Good. I will keep saying things this way.")
trying_again = says("Sorry about that. Let me try another way.")
nothing_yet = says(
    "Thanks for telling me. I haven't explained anything yet, so ask me a question first.", "Ask me a question first."
)
will_be_simpler = says("All right, I'll keep things simpler.", "All right. I will use easy words.")
sympathy = says(
    "I'm sorry. That can't be easy. I can't change the result, but I can look for what would. "
    "And if a detail is wrong, I can pass that on to the people who run the model.",
    "I am sorry. I can't change the answer. But I can look for what would.",
)
no_other_way = says(
    "That is all that I can say on that one. If a word in it is unclear, ask me what it means.",
    "That is all I can say about that one. Ask me if a word is hard.",
)
which_is_fixed = says("Which one can't you change?")
welcome = says("You're welcome.")
goodbye = says("Goodbye.")
all_right = says("All right. What would you like to know?")
nothing_to_undo = says("There is nothing to undo: nothing has been changed.")
undone = says("Undone.", "I put it back.")
no_findings_left = says("Done. Nothing is known now, so we are back at the start.", "Done. We are back at the start.")
goes_by_findings = says(
    "I can only go by the network and by what you have told me. If something you told me was wrong, say it again "
    "as it should be, or undo it.",
    "I only go by what you told me. If that was wrong, tell me again.",
)


def greeting(claims: Sequence[Claim], speaker: Speaker, *, has_cases: bool = True) -> Iterator[str]:
    if not has_cases:
        yield from ("Hello!", "" if speaker.young else speaker.card.about or "")
        yield "Tell me what you know. I will tell you what is likely, and why."
        return
    yield speaker.by_level(
        "Hello! Ask me why the computer gave its answer.",
        f"Hello. I explain the results of the {quoted(speaker.card.name)} model.",
    )
    yield "" if speaker.young else speaker.card.about or ""
    yield "" if speaker.young else "Ask me why it gave a result, or what would change it."


def advice_stands(claims: Sequence[Claim], speaker: Speaker, *, about: Sequence[str]) -> Iterator[str]:
    yield "That is all right: it doesn't have to change."
    yield f"What I said about {listed(your(key, speaker) for key in about)} still works."


def not_medical_advice(speaker: Speaker) -> Iterator[str]:
    if speaker.to_a_patient:
        yield speaker.by_level("Talk to your doctor first.", "Please ask a doctor or nurse before you change anything.")


def help_(
    claims: Sequence[Claim], speaker: Speaker, *, examples: Sequence[Button], operator: bool, quizzes: bool
) -> Iterator[str]:
    questions = [button.payload for button in examples]
    numbers = [(key, column.range) for key, column in speaker.card.columns.items() if column.readable and column.range]
    changeable = [(key, span) for key, span in numbers if speaker.card.columns[key].change != "never"] or numbers
    for key, (low, high) in changeable[:1]:
        middle, name = value_words(key, float(f"{(low + high) / 2:.1g}"), speaker), name_of(key, speaker)
        questions += [f"What if {name} were {middle}?"]
        questions += [f"How accurate is it where {name} is over {middle}?"] if operator and not speaker.young else []
    yield f"You can {'ask' if all(words.endswith('?') for words in questions) else 'say'} things like:"
    yield from (f"\n• {question}" for question in questions)
    yield f"\nSay {quoted('simpler')} or {quoted('tell me more')} at any time."
    yield speaker.by_level("Tell me if it helped.", "Tell me whether an answer helped, and I'll learn what suits you.")
    tests = f"{quoted('test me')} for a quiz, or " if quizzes else ""
    yield f"Say {tests}{quoted('take a short survey')} to tell me what you think."


def off_topic(claims: Sequence[Claim], speaker: Speaker, *, example: Button) -> Iterator[str]:
    yield speaker.by_level("Sorry, I can't help with that.", "Sorry, I can only help with this model and its results.")
    if speaker.to_a_patient:
        yield "If you are worried about your health, please talk to a doctor or nurse."
    yield _could_ask(example)


def _could_ask(example: Button) -> str:
    return f"You could ask: {quoted('Why did it give this result?' if example == WHY else example.payload)}"


def not_for_this_model(claims: Sequence[Claim], speaker: Speaker, *, example: Button) -> Iterator[str]:
    yield "I can't answer that for this kind of model."
    yield _could_ask(example)


def models(claims: Sequence[Claim], speaker: Speaker, *, names: Sequence[str]) -> Iterator[str]:
    yield f"We are talking about {quoted(speaker.card.name)}."
    others = [quoted(name) for name in names if name != speaker.card.name]
    yield f"I also know {listed(others)}." if others else "It is the only one that I have for you."


def switched(claims: Sequence[Claim], speaker: Speaker, *, card: Card) -> Iterator[str]:
    yield f"Now we are talking about {quoted(card.name)}."
    yield card.about or ""
