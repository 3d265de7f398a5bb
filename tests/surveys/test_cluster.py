"""Faults of a real cluster on this machine. Each ends a survey with one sentence."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from faceup import InputError, survey
from faceup.surveys import cluster as checks

LOOPBACK = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}


def test_a_cluster_without_workers(monkeypatch):
    monkeypatch.setattr(checks, "_CONNECT_SECONDS", 2)
    with LocalCluster(n_workers=0, **LOOPBACK) as cluster:
        with pytest.raises(InputError, match="has no workers"):
            survey("castle", 1, 2, scheduler=cluster.scheduler_address)
        monkeypatch.setattr(checks, "_PROBE", "faceup_of_another_name:Settings")
        with pytest.raises(InputError, match="scheduler lacks this release"):
            survey("castle", 1, 2, scheduler=cluster.scheduler_address)


def test_a_worker_with_another_release_or_none_is_named_and_left_running(tmp_path):
    copy = shutil.copytree(Path(checks.__file__).parents[1], tmp_path / "faceup")
    forget = "[sys.modules.pop(name) for name in list(sys.modules) if name.startswith('faceup')]"
    with LocalCluster(n_workers=1, **LOOPBACK) as cluster, Client(cluster) as client:
        [worker] = client.nthreads()
        with (copy / "rules/shuffle.py").open("a") as source:
            source.write("CHANGED = True\n")
        for change in (f"path.insert(0, {str(tmp_path)!r})", "modules['faceup'] = None"):
            client.run(exec, f"import sys; {forget}; sys.{change}", {})
            with pytest.raises(InputError, match=f"worker at '{worker}' lacks"):
                survey("castle", 1, 2, scheduler=cluster.scheduler_address)
        assert client.submit(abs, -1).result() == 1


def test_a_lost_scheduler():
    with LocalCluster(n_workers=1, **LOOPBACK) as cluster:
        address = cluster.scheduler_address
        command = [sys.executable, "-m", "faceup", "survey", "bisley", "1", "1000000"]
        running = subprocess.Popen(
            [*command, "--scheduler", address], stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        assert running.stdout.readline()
    _, said = running.communicate(timeout=120)
    assert said.decode() == f"The Dask scheduler at '{address}' stopped answering.\n"
    assert running.returncode == 2
