"""A real `dask scheduler` and `dask worker` processes, on loopback."""

import json
import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from distributed import Client

import uavmap
from uavmap.errors import InputError
from uavmap.pipeline.cluster import Cluster
from uavmap.pipeline.progress import Progress
from uavmap.pipeline.workers import open_mapper

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture(scope="module")
def cluster(samples, tmp_path_factory):
    """The tests use it up in turn."""
    scratch = tmp_path_factory.mktemp("cluster")
    file = scratch / "scheduler.json"
    # Dask would keep calling a dead worker for half a minute.
    impatient = os.environ | {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "5s"}
    with ExitStack() as stack:

        def start(*words):
            command = [sys.executable, "-m", "dask", *words, *LOOPBACK, "--scheduler-file", file]
            process = stack.enter_context(subprocess.Popen(command, cwd=samples.parent, env=impatient))
            stack.callback(process.kill)
            return process

        head = start("scheduler", "--port", "0")
        workers = [start("worker", "--no-nanny", "--nthreads", "1", "--local-directory", scratch) for _ in range(2)]
        with Client(scheduler_file=str(file), set_as_default=False) as client:
            client.wait_for_workers(2, timeout=300)
        yield SimpleNamespace(address=json.loads(file.read_bytes())["address"], head=head, workers=workers)


def test_a_worker_with_other_code_or_without_the_storage_is_refused(cluster, tmp_path, monkeypatch):
    unmounted = open_mapper(scheduler=cluster.address, shared=[tmp_path / "unmounted"])
    with unmounted as mapper, pytest.raises(InputError, match=r"cannot see .*unmounted"):
        list(mapper(abs, [-1], ""))
    monkeypatch.setattr("uavmap.pipeline.cluster.code_stamp", lambda: "another commit")
    with open_mapper(scheduler=cluster.address) as mapper, pytest.raises(InputError, match="another uavmap"):
        list(mapper(abs, [-1], ""))


def test_a_killed_worker_changes_no_count_and_no_pixels_travel(cluster, samples, tmp_path, monkeypatch):
    class Killing(Progress):
        def track(self, results, total, label):
            for number, result in enumerate(results):
                if (label, number) == ("frames", 3):
                    cluster.workers[0].kill()
                sizes.append(len(pickle.dumps(result)))
                yield result

    def submit(self, work, real=Cluster.submit):
        sizes.append(len(pickle.dumps(work)))
        return real(self, work)

    sizes, flight = [], samples / "flight_2024"
    monkeypatch.setattr(Cluster, "submit", submit)
    uavmap.run(flight, tmp_path / "far", uavmap.Settings(scheduler=cluster.address, views=3), Killing(quiet=True))
    uavmap.run(flight, tmp_path / "near", uavmap.Settings(views=3))
    assert [worker.poll() is None for worker in cluster.workers] == [False, True]
    for name in ("trees.csv", "density.tif", "orthomosaic.tif", "prescription/prescription.shp"):
        assert (tmp_path / "far" / name).read_bytes() == (tmp_path / "near" / name).read_bytes(), name
    assert len(sizes) > 200
    assert sum(sizes) < sum(frame.stat().st_size for frame in flight.iterdir()) / 2


def test_a_cluster_that_loses_its_workers_or_its_scheduler_says_so(cluster, monkeypatch):
    monkeypatch.setattr("uavmap.pipeline.cluster.ASK_AGAIN_S", 0.2)
    monkeypatch.setattr("uavmap.pipeline.cluster.WAIT_FOR_WORKERS_S", 0.5)
    with open_mapper(scheduler=cluster.address) as mapper:
        waiting, later = mapper(time.sleep, [600], ""), mapper(time.sleep, [600], "")
        for worker in cluster.workers:
            worker.kill()
        with pytest.raises(InputError, match="has no workers"):
            list(waiting)
        monkeypatch.setattr("uavmap.pipeline.cluster.WAIT_FOR_WORKERS_S", 60)
        cluster.head.kill()
        with pytest.raises(InputError, match="was lost"):
            list(later)


def test_threads_keep_the_order_and_stop_at_a_fault():
    second_is_done, begun = threading.Event(), []

    def job(number):
        begun.append(number)
        if number == 0:
            assert second_is_done.wait(60)
        second_is_done.set()
        return 6 // (3 - number)

    with open_mapper(2) as mapper:
        results = mapper(job, range(1000), "")
        assert [next(results) for _ in range(3)] == [2, 3, 6]
        with pytest.raises(ZeroDivisionError):
            next(results)
    assert len(begun) < 20
