import pytest

from howcome import HowcomeError
from howcome.core.files import read_text
from howcome.core.settings import load_settings


def test_a_file_in_the_home_folder_changes_only_the_keys_that_it_names(home):
    home.mkdir()
    (home / "config.yml").write_text("readers:\n  level: 5\n")
    readers = load_settings().readers
    assert (readers.level, readers.style) == (5, "plain")


def test_a_style_may_be_typed_in_any_case(tmp_path):
    (tmp_path / "config.yml").write_text("readers:\n  style: Concept\n")
    assert load_settings(tmp_path / "config.yml").readers.style == "concept"


def test_a_named_file_stands_before_the_home_folders(home, tmp_path):
    home.mkdir()
    (home / "config.yml").write_text("model: heating\n")
    (tmp_path / "mine.yml").write_text("model: wine\n")
    assert load_settings(tmp_path / "mine.yml").model == "wine"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("readers:\n  levle: 5\n", 'unknown key "readers.levle". Did you mean "level"?'),
        ("readers:\n  level: 40\n", "readers.level: Input should be less than or equal to 18"),
        ("- model\n", '"key: value"'),
        ("model: [\n", "not valid YAML"),
    ],
)
def test_a_bad_file_gets_its_cause(tmp_path, text, cause):
    (tmp_path / "config.yml").write_text(text)
    with pytest.raises(HowcomeError) as caught:
        load_settings(tmp_path / "config.yml")
    assert cause in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "text").write_bytes("café €5".encode(encoding))
    assert read_text(tmp_path / "text") == "café €5"
