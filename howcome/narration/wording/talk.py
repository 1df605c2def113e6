"""Greetings and help."""

from collections.abc import Iterator, Sequence

from howcome.core.answer import Button
from howcome.core.card import Card
from howcome.core.claims.base import Claim
from howcome.narration.buttons import WHY
from howcome.narration.messages import Message, render, say
from howcome.narration.phrases import Name, Value
from howcome.narration.speaker import Speaker


def greeting(claims: Sequence[Claim], speaker: Speaker, *, has_cases: bool) -> Iterator[Message]:
    yield say("talk.greeting", name=speaker.card.name) if has_cases else say("talk.hello")
    yield from () if speaker.young else purpose(speaker.card)
    yield say("talk.ask_me" if has_cases else "talk.tell_me")


def purpose(card: Card) -> list[Message]:
    return [say("talk.purpose", about=card.about)] if card.about else []


def whom_to_ask(card: Card) -> Message:
    return say("talk.contact", contact=card.contact) if card.contact else say("talk.no_contact")


def not_medical_advice(speaker: Speaker) -> Iterator[str]:
    if speaker.to_a_patient:
        yield render(say("talk.not_medical_advice"), speaker)


def help_(
    claims: Sequence[Claim], speaker: Speaker, *, examples: Sequence[Button], sees_all: bool, quizzes: bool
) -> Iterator[Message]:
    questions: list[Message | str] = [button.title for button in examples]
    numbers = [(key, column.range) for key, column in speaker.card.columns.items() if column.readable and column.range]
    changeable = [(key, span) for key, span in numbers if speaker.card.columns[key].change != "never"] or numbers
    for key, (low, high) in changeable[:1]:
        name, middle = Name(key), Value(key, float(f"{(low + high) / 2:.1g}"))
        questions.append(say("talk.example_what_if", name=name, value=middle))
        if sees_all and not speaker.young:
            questions.append(say("talk.example_accuracy", name=name, value=middle))
    yield say("talk.help")
    yield from (say("talk.example", words=words) for words in questions)
    yield say("talk.help_on_answers", quizzes=quizzes)


def off_topic(claims: Sequence[Claim], speaker: Speaker, *, example: Button) -> Iterator[Message]:
    yield say("talk.off_topic")
    if speaker.to_a_patient:
        yield say("talk.see_a_doctor")
    yield could_ask(example)


def could_ask(example: Button) -> Message:
    return say("talk.could_ask", words=say("talk.example_why") if example == WHY else example.title)
