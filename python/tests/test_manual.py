"""Runs what the manual shows."""

import doctest
import os
import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import nbclient
import nbformat
import pytest
import slide_puzzle as sp
from dask.distributed import Client, LocalCluster

LOCAL = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}


def blocks(page, language):
    return re.findall(f"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def passes(text, name, names):
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, names, name, None, 0))
    return results.attempted > 0 and results.failed == 0


@pytest.mark.parametrize("page", ["docs/python.md", "python/README.md"])
def test_the_examples_are_real(repository, page):
    assert passes("\n".join(blocks(repository / page, "pycon")), page, {})


def test_so_are_those_in_docstrings():
    documented = [it for it in [sp, *filter(callable, vars(sp).values())] if ">>>" in it.__doc__]
    assert len(documented) >= 10
    for item in documented:
        assert passes(item.__doc__, item.__name__, dict(vars(sp)))


def test_the_notebook_runs_and_draws(repository):
    notebook = nbclient.execute(nbformat.read(repository / "docs/heuristics.ipynb", 4))
    shown = [output.data for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in data for data in shown) == 1
    assert sum("text/html" in data for data in shown) == 6
    assert "Not admissible" in shown[2]["text/plain"]


@pytest.fixture
def spread(repository):
    recipe = {"__name__": "__main__"}
    exec(blocks(repository / "docs/cluster.md", "python")[0], recipe)  # noqa: S102
    return recipe["spread"]


def test_a_dask_worker_stays_within_its_limit(spread):
    with LocalCluster(**LOCAL, n_workers=1, memory_limit="500MB") as cluster, Client(cluster) as client:
        worker = client.run(os.getpid)
        assert spread(client, []).tolist() == []
        # With all the machine's memory, this search takes over a gigabyte.
        board, goal = "0 0 14 13 12 11 10 9/8 7 6 5 4 3 2 1", "1 2 3 4 5 6 7 8/9 10 11 12 13 14 0 0"
        with pytest.warns(RuntimeWarning, match="not proven"):
            assert spread(client, [board], goal=goal, effort="quick").tolist() == [sp.UNPROVEN]
        assert client.run(os.getpid) == worker


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="there is no SIGKILL here")
def test_a_batch_survives_the_death_of_a_dask_worker(spread):
    boards = sp.scramble(size=4, count=400, seed=1)
    boards[7, 0, :2] = boards[7, 0, 1::-1]
    with LocalCluster(**LOCAL, n_workers=2) as cluster, Client(cluster) as client, ThreadPoolExecutor() as pool:
        victim, process = next(iter(client.run(os.getpid).items()))
        # Stopped, it can be given chunks but cannot finish them, so the batch must outlive it.
        os.kill(process, signal.SIGSTOP)
        batch = pool.submit(spread, client, boards, chunk=20)
        while not client.processing()[victim] and not batch.done():
            time.sleep(0.01)
        os.kill(process, signal.SIGKILL)
        assert not batch.done()
        assert batch.result(timeout=300).tolist() == sp.distances(boards).tolist()
        assert victim not in client.nthreads()
