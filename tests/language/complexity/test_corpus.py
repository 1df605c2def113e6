import pytest

from howcome.core.errors import HowcomeError
from howcome.language.complexity import hard_terms, word_level
from howcome.language.complexity.corpus import Corpus, grade_of, read_corpus
from howcome.language.complexity.plot import plot_concepts
from howcome.language.complexity.table import own_table_path

EASY = "My teeth hurt. We sat by the river. I saw a car. Turn the flange. Put on the zorple. It was a hot day. " * 8
HARD = (
    "The politician, whose tooth was evidently troubling him, maintained that the melanocyte is indispensable to any "
    "satisfactory explanation of the coloration of animals inhabiting the river and its innumerable tributaries. "
) * 5


@pytest.fixture
def folder(tmp_path):
    texts = tmp_path / "texts"
    (texts / "more").mkdir(parents=True)
    (texts / "one.txt").write_text(EASY + "A quincunx.")
    (texts / "more" / "two.MD").write_text(EASY, encoding="utf-16")
    (texts / "three.txt").write_text(HARD)
    (texts / "four.rst").write_text(HARD)
    (texts / "short.txt").write_text("Too short.")
    (texts / "photo.jpg").write_bytes(b"\xff\xd8\xff")
    return texts


def test_the_grade_is_flesch_kincaid():
    """20 words of one syllable to a sentence: 0.39 * 20 + 11.8 - 15.59 = 4.01."""
    assert grade_of(("The " + "cat sat and " * 6 + "ran. ") * 6) == 4


def test_a_concept_has_the_least_grade_at_which_it_is_routine(folder):
    corpus, left_out = read_corpus(folder)
    assert left_out == [folder / "short.txt"]
    assert [(size.grade, size.texts) for size in corpus.sizes] == [(1, 2), (18, 2)]
    levels = {word: corpus.concept_level(word) for word in ("tooth", "river", "melanocyte", "politician", "quincunx")}
    assert levels == {"tooth": 1, "river": 1, "melanocyte": 18, "politician": 18, "quincunx": None}


def test_a_synonym_counts_for_the_concept_but_not_for_the_word(folder):
    corpus, _ = read_corpus(folder)
    assert corpus.concept_level("automobiles") == 1
    assert "automobile" not in corpus.save()


def test_own_texts_lower_levels_and_never_raise_them(folder):
    flange, politician = word_level("flange"), word_level("politician")
    assert hard_terms("Put on the zorples.", 4) == ["zorples"]
    read_corpus(folder)[0].save()
    assert hard_terms("Put on the zorples.", 4) == []
    assert word_level("flanges") == pytest.approx((flange + 1) / 2)
    assert word_level("politician") == politician


def test_the_plot_shows_the_saved_curves(folder, tmp_path):
    corpus, _ = read_corpus(folder)
    corpus.save()
    assert Corpus.load() == corpus
    assert corpus.curve(["politician"]) == {1: 0, 18: pytest.approx(1e6 / 30)}
    captions = plot_concepts(corpus, ["Rivers", "melanocyte", "zebra"], tmp_path / "curves.svg")
    assert captions == ["river: routine from grade 1", "melanocyte: routine from grade 18", "zebra: never used"]
    assert "rivers: routine from grade 1" in (tmp_path / "curves.svg").read_text()
    for words, name, cause in [(["credit score"], "a.png", "single word"), (["river"], "a.doc", "must end in")]:
        with pytest.raises(HowcomeError, match=cause):
            plot_concepts(corpus, words, tmp_path / name)


def test_a_folder_without_prose_is_refused(tmp_path):
    with pytest.raises(HowcomeError, match="is not a folder"):
        read_corpus(tmp_path / "absent")
    with pytest.raises(HowcomeError, match=r"has no \.txt"):
        read_corpus(tmp_path)
    (tmp_path / "numbers.txt").write_text("1 2 3\n" * 200)
    with pytest.raises(HowcomeError, match="100 words of prose"):
        read_corpus(tmp_path)


def test_a_damaged_table_says_how_to_mend_it():
    own_table_path().parent.mkdir(parents=True)
    own_table_path().write_text("[1")
    with pytest.raises(HowcomeError, match="Delete it"):
        word_level("tooth")
