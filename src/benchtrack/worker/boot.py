"""This script starts a worker or a fork server in any interpreter: `python boot.py serve|fork_server RUNTIME [FD]`.

It imports benchtrack by its path. Putting its folder on sys.path would also bring in the libraries
that are installed beside it, and then another environment's torch might not be the one measured.
"""

import importlib.util
import os
import sys


def main() -> None:
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != os.path.realpath(here)]
    if sys.version_info[:2] < (3, 10):  # noqa: UP036
        sys.exit("benchtrack's workers need Python 3.10 or later")
    spec = importlib.util.spec_from_file_location("benchtrack", os.path.join(os.path.dirname(here), "__init__.py"))
    assert spec is not None and spec.loader is not None
    sys.modules["benchtrack"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["benchtrack"])

    # The module is loaded by name, since this file is not part of the package when it runs.
    importlib.import_module("benchtrack.worker." + sys.argv[1]).main(*sys.argv[2:])


if __name__ == "__main__":
    main()
