import pandas as pd
import pytest
from distributed import LocalCluster
from sklearn.linear_model import LogisticRegression

from howcome.core.errors import HowcomeError
from howcome.evidence.budget import TooSlow
from howcome.kinds.tables.evidence import batch, workers
from howcome.kinds.tables.evidence.attribution import attribute
from howcome.models.catalogue import Catalogue
from tests.kinds.tables.evidence.tables import applicants, pipeline, sizes


def add(home, count):
    frame, merit = applicants(count)
    ids = ["=1+1", *(f"{number:03}" for number in range(1, count))]
    return Catalogue(home).add(
        "m", pipeline(LogisticRegression()).fit(frame, merit > 6), frame.assign(ref=ids), id="ref"
    )


@pytest.fixture
def model(home, monkeypatch):
    monkeypatch.setattr(batch, "CHUNK_ROWS", 10)
    return add(home, 35)


def test_the_command_writes_the_same_reasons_as_an_answer_gives(home, howcome, tmp_path):
    model, output = add(home, 120), tmp_path / "reasons.csv"
    done = howcome("explain-all", output, "--jobs", 2)
    assert done.stdout == f'Wrote the reasons for 120 rows of "m" to {output}.\n', done.stderr
    written = pd.read_csv(output, dtype={"case": str}).set_index("case")
    assert written.index.tolist() == ["'=1+1", *model.case_ids[1:]]
    found = sizes(attribute(model, model.case("107")).columns)
    assert {key: written.loc["107", f"effect_{key}"] for key in found} == pytest.approx(found)
    assert written.loc["107", "reason_1"] == max(found, key=found.get)
    assert (written["baseline"] + written.filter(like="effect_").sum(axis=1)).tolist() == pytest.approx(
        written["probability"].tolist()
    )
    assert "--overwrite" in howcome("explain-all", output).stderr


def test_a_member_is_refused(model, howcome, tmp_path):
    howcome("user", "add", "kim", "--case", "m:001")
    assert "Only the people who run the model" in howcome("explain-all", tmp_path / "a.csv", "--user", "kim").stderr
    assert not (tmp_path / "a.csv").exists()


def test_an_interrupted_run_resumes(model, tmp_path):
    def interrupt(rows):
        if rows == 20:
            raise KeyboardInterrupt

    (folder := tmp_path / "out [1]").mkdir()
    with pytest.raises(KeyboardInterrupt):
        batch.explain_all(model, folder / "r[1].parquet", jobs=1, progress=interrupt)
    assert not (folder / "r[1].parquet").exists()
    counts = []
    batch.explain_all(model, folder / "r[1].parquet", jobs=1, progress=counts.append)
    assert counts == [20, 30, 35]
    assert [path.name for path in folder.iterdir()] == ["r[1].parquet"]
    pd.testing.assert_frame_equal(pd.read_parquet(folder / "r[1].parquet"), batch.reasons_for(model, model.case_ids))


def test_a_dask_cluster_of_even_one_thread_does_the_work_and_gives_the_same_file(model, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 120)
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        batch.explain_all(model, tmp_path / "r.parquet", scheduler=cluster.scheduler_address)
        assert cluster.scheduler.n_tasks >= 4
    pd.testing.assert_frame_equal(pd.read_parquet(tmp_path / "r.parquet"), batch.reasons_for(model, model.case_ids))


def test_a_cluster_without_workers_or_that_has_gone_is_named(model, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 120)
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        address = cluster.scheduler_address
        with pytest.raises(HowcomeError, match="has no workers"):
            batch.explain_all(model, tmp_path / "r.csv", scheduler=address)
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 1)
    with pytest.raises(HowcomeError, match="No Dask scheduler answers"):
        batch.explain_all(model, tmp_path / "r.csv", scheduler=address)


@pytest.mark.parametrize(("name", "message"), [("r.txt", "End it in .csv"), ("absent/r.csv", "Check the folder")])
def test_a_bad_output_is_refused_before_any_work(model, tmp_path, name, message):
    with pytest.raises(HowcomeError, match=message):
        batch.explain_all(model, tmp_path / name, progress=pytest.fail)


def test_what_the_work_raises_on_a_cluster_is_raised_here_and_a_lost_worker_is_named(model, monkeypatch):
    def too_slow(model, chunk):
        raise TooSlow

    monkeypatch.setattr(workers, "CONNECT_SECONDS", 120)
    options = {"processes": False, "protocol": "tcp", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, **options) as cluster, workers.cluster(cluster.scheduler_address) as on_cluster:
        with pytest.raises(TooSlow):
            list(on_cluster.run(too_slow, model, [1]))
        results = on_cluster.run(lambda model, chunk: chunk, model, range(1000))
        next(results)
        cluster.sync(cluster.workers[0].close)
        with pytest.raises(HowcomeError, match="lost a chunk"):
            list(results)
