"""The `benchtrack` command in a process of its own, for tests that signal or kill it.

The process is forked from a server that has done the imports, which are most of a short command's time.
"""

import multiprocessing
import os
import sys
from concurrent.futures import ThreadPoolExecutor

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        __name__,
        "benchtrack.cli.main",
        "benchtrack.commands.bisect",
        "benchtrack.commands.run",
        "benchtrack.commands.tune",
        "matplotlib.figure",
        "mlflow.store.tracking.sqlalchemy_store",
        "scipy.special",
    ]
)


def _main(words, environment, out, err):
    from benchtrack.cli.main import main

    os.environ.clear()
    os.environ.update(environment)
    for pipe, descriptor in ((out, 1), (err, 2)):
        os.dup2(pipe.fileno(), descriptor)
        pipe.close()
    # The server's streams were opened on pytest's files, and would try to seek.
    sys.stdout = os.fdopen(1, "w", closefd=False)
    sys.stderr = os.fdopen(2, "w", closefd=False)
    main(words)


def _read(pipe):
    with pipe, open(pipe.fileno(), closefd=False) as stream:
        return stream.read()


class ForkedCommand:
    """Use it in a `with` statement, at whose end it has ended, and has `returncode`, `out` and `err`."""

    def __init__(self, *words, **variables):
        pipes = [_FORKS.Pipe(duplex=False) for _ in range(2)]
        arguments = [str(word) for word in words], os.environ | variables, *(theirs for _, theirs in pipes)
        self._process = _FORKS.Process(target=_main, args=arguments)
        self._process.start()
        self.pid = self._process.pid
        for _, theirs in pipes:
            theirs.close()
        readers = ThreadPoolExecutor(2)
        self._texts = [readers.submit(_read, ours) for ours, _ in pipes]
        readers.shutdown(wait=False)

    def send_signal(self, number):
        os.kill(self.pid, number)

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        try:
            if error is None:
                self._process.join(300)
                assert self._process.exitcode is not None, "the command did not end"
        finally:
            self._process.kill()
            self._process.join()
        self.returncode = self._process.exitcode
        self.out, self.err = (text.result(60) for text in self._texts)
        print(self.err, file=sys.stderr)  # pytest shows it if the test fails
