import wordfreq

from howcome.language.frequencies import COMMON_LINES, commonest, frequencies, zipf


def test_the_shipped_list_is_wordfreqs():
    assert frequencies(COMMON_LINES) == wordfreq.get_frequency_dict("en", "small")
    assert commonest(40_000) == wordfreq.top_n_list("en", 40_000)
    for words in ("Income", "late payments", "month-to-month", "don't", "café", "u.s", "zzxqk", "", "glomerular"):
        assert zipf(words) == wordfreq.zipf_frequency(words, "en")
