import joblib


def test_add_says_what_it_understood_then_the_model_is_listed_and_removed(howcome, pipeline, customers, tmp_path):
    joblib.dump(pipeline, tmp_path / "m.joblib")
    customers.to_csv(tmp_path / "t.csv", index=False)
    files = "--model", tmp_path / "m.joblib", "--data", tmp_path / "t.csv"
    options = (
        "--target",
        "Churn",
        "--id",
        "customerID",
        "--threshold",
        0.7,
        "--favourable",
        "no churn",
        "--lock",
        "Contract",
    )
    done = howcome("add", "churn", *files, *options)
    said = " ".join(done.stdout.split())
    assert (done.returncode, done.stderr) == (0, "")
    assert '"churn" from 70%, else "no churn". "no churn" is the favourable outcome' in said
    assert "120 customers, 3 columns" in said
    assert "Locked Age, Contract" in said
    assert "Why did customer 0000 get this result?" in said

    assert howcome("models").stdout.startswith("churn  versions: 1")
    assert "Confirm with --yes" in howcome("remove", "churn").stderr
    assert howcome("remove", "churn", "--yes").returncode == 0
    assert "churn" not in howcome("models").stdout


def test_bad_input_is_one_line_and_no_stack_trace(howcome):
    done = howcome("add", "m", "--model", "absent.joblib", "--data", "absent.csv")
    assert (done.returncode, done.stdout, done.stderr) == (1, "", "absent.joblib doesn't exist. Check the path.\n")
