import re

import pytest

from howcome.core.audience import Style
from howcome.core.card import Column
from howcome.language.complexity import word_level
from howcome.narration import numbers
from tests import made_up
from tests.claims import claims

MODELS = {
    "loan": ["1042", "1043", "1044"],
    "churn": ["C0001", "C0003"],
    "credit": "123",
    "fruit": "01",
    "houses": "012",
}


@pytest.mark.parametrize(
    ("number", "column", "words"),
    [
        (18400, {"unit": "$"}, "$18,400"),
        (-7.5, {"unit": "€"}, "−€7.50"),
        (1, {"unit": "years"}, "1 year"),
        (18.9, {"unit": "°C"}, "18.9°C"),
        (1960, {"quantity": False}, "1960"),
        (0.00123, {}, "0.00123"),
    ],
)
def test_amounts(number, column, words):
    assert numbers.amount(number, Column(name="any", **column)) == words


def test_a_figure_is_never_rounded_across_its_threshold_or_to_certainty():
    assert numbers.beside(0.4997, 0.5) == "49.97"
    assert numbers.beside(0.9991, 0.5, scale=1) == "0.999"
    assert (numbers.percent(0.999), numbers.in_ten(0.98)) == ("over 99%", "nearly all")


@pytest.mark.parametrize(
    ("number", "span", "rounded"),
    [(654.7, (605, 704), 655), (654.7, (0, 2000), 650), (106.53, (55, 176), 107), (0.0852, (2.3, 5), 0.085)],
)
def test_a_rough_figure_keeps_enough_digits_to_place_it_in_its_range(number, span, rounded):
    assert numbers.rough(number, Column(name="any", range=span), 2) == rounded


def figures_in(value):
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from figures_in(item)
    elif isinstance(value, int | float):
        yield abs(value)
    elif isinstance(value, str):
        yield from map(float, re.findall(r"\d+(?:\.\d+)?", value))


@pytest.mark.parametrize("level", [4, 9, 14, 17])
@pytest.mark.parametrize("model", MODELS)
def test_every_number_in_the_text_is_in_some_claim(talk, model, level):
    for case in MODELS[model]:
        for style, question in [*((style, "Why?") for style in Style), ("plain", "What would change the result?")]:
            answer = talk(question, model=model, case=case, style=style, level=level)
            held = [n for claim in answer.claims for n in figures_in(claims(answer, claim.kind))]
            forms = [form for n in held for form in (n, 10 * n, 100 * n, 100 - 100 * n, 1 - n)]
            text = re.sub(r"out of 100|in 10|95% interval|takes 50|of 0\.50", "", answer.text)
            for written in re.findall(r"\d[\d,]*(?:\.\d+)?", text):
                number, step = float(written.replace(",", "")), 10 ** -len(written.partition(".")[2])
                assert any(abs(number - form) <= max(step, 0.05 * form * (form > 100)) for form in forms), answer.text


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("model", MODELS)
def test_level_four_has_short_sentences_of_easy_words(assistant, talk, model, style):
    text = " ".join(talk("Why?", model=model, case=case, style=style, level=4).text for case in MODELS[model])
    own = set(re.findall("[a-z]+", assistant.catalogue.card_path(model).read_text().lower()))
    words = [word for word in re.findall("[a-z']+", text.lower()) if word not in own]
    assert len(text.split()) / len(re.findall(r"[.?](?:\s|$)", text)) <= 13
    assert sum(word_level(word) <= 5.5 for word in words) / len(words) >= 0.97


def test_the_chart_shows_the_claims_and_keeps_markup_as_text(assistant, talk):
    table = made_up.credit()
    data = table["data"].rename(columns={"income": "<b>income</b>"})
    assistant.add("marked", lambda rows: (rows["<b>income</b>"] / 100_000).to_numpy(), data.drop(columns="risk"))
    answer = talk("Why?", model="marked", case=0, level=17)
    assert answer.chart.bars[0].size == claims(answer, "reason")[0]["effect"]
    assert "&lt;b&gt;income" in answer._repr_html_()
    assert "<b>" not in answer._repr_html_()


def test_speech_is_shorter_and_has_no_symbols(talk):
    answer = talk("Why?", model="loan", level=17)
    assert not re.search(r"[$%=−_(]", answer.speech)
    assert "late payments" in answer.speech
    answer = talk("Why?", level=14)
    assert len(answer.speech) < len(answer.text)
