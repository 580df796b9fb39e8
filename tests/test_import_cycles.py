"""No module imports itself through others. Imports inside functions and under TYPE_CHECKING count too."""

import graphlib

import grimp
import pytest

# Only this module's annotations are left out. `Workload`'s methods take and return the types of the layers above it,
# such as a plan, which in turn holds a workload.
DECLARATION = "benchtrack.spec.workload"


def test_the_source_has_no_import_cycle():
    graph = grimp.build_graph("benchtrack", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    imports["benchtrack"] = set()  # it gives `__version__` to all, and loads the public names only on first use
    at_run_time = grimp.build_graph("benchtrack", exclude_type_checking_imports=True, cache_dir=None)
    imports[DECLARATION] = at_run_time.find_modules_directly_imported_by(DECLARATION)
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))
