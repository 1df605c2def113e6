import json

TEXT = "Turn the zorple by the river. It is easy to do. Then you can go home. " * 8


def test_a_text_a_word_and_lines_are_graded(howcome):
    assert howcome("complexity", "melanocyte").stdout == "Level 16.0\n"
    assert "Harder than that: glucose (9.0)" in howcome("complexity", "We saw that the glucose is high.").stdout
    assert howcome("complexity", "--", "plot").stdout.startswith("Level ")
    replies = howcome("complexity", "--json", stdin="credit score\n\n12 34.5\nbuild\n").stdout.splitlines()
    assert [json.loads(line)["level"] for line in replies][:3] == [8, None, None]
    assert len(replies) == 4
    assert howcome("complexity", stdin="17\n").stdout == "No words to grade.\n"


def test_own_texts_are_built_used_and_plotted(howcome, tmp_path):
    picture = tmp_path / "river.png"
    assert "howcome complexity build DIR" in howcome("complexity", "plot", "river", "--out", picture).stderr
    (tmp_path / "manual.txt").write_text(TEXT)
    assert "Texts: 1. Words: 128. Grades: 1 to 1." in howcome("complexity", "build", tmp_path).stdout
    assert howcome("complexity", "zorple").stdout == "Level 1.0\n"
    assert "river: routine from grade 1" in howcome("complexity", "plot", "river", "--out", picture).stdout
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_without_wordnet_the_error_says_how_to_get_it(howcome, tmp_path):
    (tmp_path / "manual.txt").write_text(TEXT)
    done = howcome("complexity", "build", tmp_path, env={"WNSEARCHDIR": str(tmp_path)})
    assert done.returncode == 1
    assert "wordnet-base" in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_a_text_past_the_limit_is_refused(howcome):
    done = howcome("complexity", stdin="word " * 1_000_001)
    assert (done.returncode, done.stdout) == (1, "")
    assert "over 5,000,000 characters" in done.stderr
