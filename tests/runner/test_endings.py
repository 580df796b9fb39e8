"""Nothing of a target outlives its round, and a command that is suspended or hung up on loses nothing."""

import functools
import os
import pty
import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest
from forked_command import ForkedCommand
from support import BENCHTRACK, ONCE, TWICE, runs_in, wait_for, write

UNTIDY = """
    import atexit, ctypes, multiprocessing, os, subprocess, tempfile, threading, time
    from multiprocessing import shared_memory

    class Folder:
        def __init__(self): self.path = tempfile.mkdtemp(dir=".", prefix="left-")
        def __del__(self): os.rmdir(self.path)

    def detach():
        return subprocess.check_output("setsid sleep 600 >/dev/null 2>&1 & echo $!", shell=True, text=True).strip()

    def crash():
        print("none", detach(), file=open("made", "a"), flush=True)
        ctypes.string_at(0)

    kept = tempfile.NamedTemporaryFile(dir=".", prefix="left-"), Folder()

    def build(fate):
        folder, memory = tempfile.TemporaryDirectory(dir=".", prefix="left-"), shared_memory.SharedMemory(None, True, 9)
        threading.Thread(target=time.sleep, args=[600]).start()
        multiprocessing.Process(target=time.sleep, args=[600]).start()
        print(memory.name, detach(), file=open("made", "a"), flush=True)
        atexit.register(lambda: open("exits", "a").write("x"))
        fates = {"ends": int, "hangs": lambda: time.sleep(600), "crashes": crash}
        return lambda: (folder, memory, fates[fate]()) and None
"""


@pytest.mark.parametrize(("fate", "code", "exits"), [("ends", 0, "xx"), ("hangs", 3, "x"), ("crashes", 3, None)])
@pytest.mark.slow
def test_a_target_is_ended_in_order(cli, fate, code, exits):
    cli.measure("custom", "--target", write("t.py", UNTIDY), "--set", f"fate={fate}", "--timeout", 1, *TWICE, code=code)
    for name, pid in map(str.split, Path("made").read_text().splitlines()):
        assert not Path("/dev/shm", name).exists()
        assert not psutil.pid_exists(int(pid)) or psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
    if exits:
        assert Path("exits").read_text() == exits and list(Path().glob("left-*")) == []


def test_a_detached_process_waits_with_its_variant(cli):
    write(
        "t.py",
        """
        import psutil, subprocess, time
        def build(side):
            open(f"pid-{side}", "w").write(str(subprocess.Popen(["sleep", "600"], start_new_session=True).pid))
            def step():
                time.sleep(0.05)
                states = [psutil.Process(int(open(f"pid-{one}").read())).status() for one in (side, 1 - side)]
                assert states[0] != states[1] == psutil.STATUS_STOPPED
            return step
    """,
    )
    runs = cli.measure("custom", "--target", "t.py", "--set", "side=0,1", *ONCE)
    assert [run["cases"][0]["status"] for run in runs] == ["ok", "ok"]


WAITS_IN_A_SAMPLE = """
    import os, time
    def build():
        def step():
            open("began", "w")
            while not os.path.exists("go"):
                time.sleep(0.02)
            time.sleep(0.02)
        return step
"""
WORDS = ["run", "custom", "--target", "t.py", "--no-track", "--output", "o.json", *ONCE]


@pytest.mark.slow
def test_time_that_is_suspended_does_not_count_against_the_timeout():
    write("t.py", WAITS_IN_A_SAMPLE)
    with ForkedCommand(*WORDS, "--timeout", 2) as process:
        wait_for(Path("began").exists)
        process.send_signal(signal.SIGSTOP)
        time.sleep(3)
        process.send_signal(signal.SIGCONT)
        time.sleep(0.2)
        Path("go").touch()
    assert (process.returncode, runs_in("o.json")[0]["cases"][0]["status"]) == (0, "ok")


@pytest.mark.slow
@pytest.mark.parametrize("is_signalled", [True, False])
def test_a_closed_terminal_is_no_failed_gate(is_signalled):
    write("t.py", WAITS_IN_A_SAMPLE)
    terminal, ours = pty.openpty()
    # Tests that run under nohup would pass on its ignoring of the signal.
    hear_hangups = functools.partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)
    streams = {"stdin": ours, "stdout": ours, "stderr": ours}
    with subprocess.Popen([*BENCHTRACK, *WORDS], **streams, preexec_fn=hear_hangups) as process:
        wait_for(Path("began").exists)
        os.close(terminal), os.close(ours)
        process.send_signal(signal.SIGHUP) if is_signalled else Path("go").touch()
    assert (process.returncode, runs_in("o.json")[0]["state"]) == (129, "interrupted" if is_signalled else "finished")
