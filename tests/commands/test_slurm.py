"""A real Slurm cluster of two nodes, in a network namespace of its own, since its daemons listen everywhere."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from commands.test_suites import SUITE, TARGET, built
from support import BENCHTRACK, all_runs, need, shell, wait_for, write

pytestmark = pytest.mark.services

CONFIGURATION = """
    ClusterName=test
    SlurmctldHost={host}(127.0.0.1)
    SlurmUser=root
    AuthInfo=socket={folder}/munge.socket
    ProctrackType=proctrack/linuxproc
    TaskPlugin=task/none
    SelectType=select/linear
    MpiDefault=none
    KillWait=5
    SchedulerParameters=batch_sched_delay=0,sched_interval=1
    StateSaveLocation={folder}/state
    SlurmctldPidFile={folder}/slurmctld.pid
    SlurmdSpoolDir={folder}/spool-%n
    SlurmdPidFile={folder}/%n.pid
    NodeName=one NodeHostname={host} NodeAddr=127.0.0.1 Port=7001 CPUs=1 Features=fast
    NodeName=two NodeHostname={host} NodeAddr=127.0.0.1 Port=7002 CPUs=1 Features=fast
    PartitionName=main Nodes=one,two Default=YES State=UP
"""
# With loopback alone Slurm cannot resolve even 127.0.0.1.
START = """
    set -e
    ip link set lo up
    ip link add near type veth peer name far
    ip address add 10.99.0.1/24 dev near
    ip link set near up
    head -c 128 /dev/urandom > munge.key
    chmod 600 munge.key
    munged --force --key-file=$PWD/munge.key --socket=$PWD/munge.socket --pid-file=$PWD/munge.pid \\
        --seed-file=$PWD/munge.seed --foreground &
    while [ ! -S munge.socket ]; do sleep 0.1; done
    slurmctld -D &
    slurmd -D -N one &
    slurmd -D -N two &
    touch started
    wait
"""


@pytest.fixture
def inside(monkeypatch):
    """The prefix of a command that runs on the cluster's network."""
    programs = ("slurmctld", "slurmd", "sbatch", "munged", "unshare", "nsenter", "ip")
    need(all(map(shutil.which, programs)), "Slurm, munge and iproute2")
    need(os.geteuid() == 0 and not subprocess.call(["unshare", "--net", "true"]), "root, for a network namespace")
    with tempfile.TemporaryDirectory() as folder, open(f"{folder}/log", "wb") as log:
        host = socket.gethostname().partition(".")[0]
        monkeypatch.setenv(
            "SLURM_CONF", str(write(f"{folder}/slurm.conf", CONFIGURATION.format(folder=folder, host=host)))
        )
        command = ["unshare", "--net", "bash", write(f"{folder}/start", START)]
        cluster = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log, start_new_session=True)
        prefix = ["nsenter", "--net", "--target", str(cluster.pid)]
        try:
            wait_for(Path(folder, "started").exists, 30)
            wait_for(lambda: subprocess.getoutput(" ".join([*prefix, "sinfo -hN -o %T"])).split() == ["idle"] * 2, 60)
            yield prefix
            shell(*prefix, "scancel", "--me")
            wait_for(lambda: not shell(*prefix, "squeue", "--noheader").out)
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(cluster.pid, signal.SIGKILL)
            cluster.wait()
            print(Path(folder, "log").read_text()[-3000:])


def test_jobs_run_are_cancelled_and_are_resumed(inside, store):
    write("t.py", TARGET.replace('os.environ.get("CUDA_VISIBLE_DEVICES")', 'os.environ["SLURM_JOB_ID"]'))
    command = [
        *inside,
        *BENCHTRACK,
        "suite",
        write("suite.yaml", SUITE),
        "--slurm",
        "--partition",
        "main",
        "--constraint",
        "fast",
        "--time",
        "10",
    ]

    def jobs():
        return shell(*inside, "squeue", "--noheader", "--states=PENDING,RUNNING", "--format=%i").out.split()

    @contextlib.contextmanager
    def submitting(*more, until):
        with subprocess.Popen(
            [*command, *more], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        ) as process:
            try:
                wait_for(lambda: process.poll() is not None or until())
                yield process
            finally:
                process.kill()

    Path("hold-c").touch()
    with submitting(until=lambda: len(built()) == 3 and len(all_runs(store)) == 4) as process:
        ids = dict(line.split() for line in Path("built").read_text().splitlines())
        assert ids["a"] == ids["b"] != ids["c"]
        assert "OverSubscribe=NO" in shell(*inside, "scontrol", "show", "job", ids["c"]).out
        shell(*inside, "scancel", ids["c"])
        assert f"Slurm job {ids['c']} was cancelled" in process.communicate()[0] and process.returncode == 0

    with submitting("--resume", until=lambda: built().count("c") == 2) as process:
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130 and wait_for(lambda: not jobs())

    with submitting("--resume", until=lambda: built().count("c") == 3):
        pass  # killed, and its job runs on
    with submitting("--resume", until=jobs) as process:
        assert any("waiting for Slurm job" in line for line in process.stdout)
        Path("hold-c").unlink()
        process.communicate()
    assert process.returncode == 0 and built() == ["a", "b", "c", "c", "c"]
    assert [run.info.status for run in all_runs(store)] == ["FINISHED"] * 5
