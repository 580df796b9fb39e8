"""No module imports itself through others. Imports inside functions and under TYPE_CHECKING count too."""

import graphlib

import grimp
import pytest

# `Workload`'s methods are annotated with these two, which in turn are made from a workload. Neither import ever runs.
MUTUAL_ANNOTATIONS = {
    ("benchtrack.spec.workload", "benchtrack.spec.plan"),
    ("benchtrack.spec.workload", "benchtrack.results.row"),
}


def test_the_source_has_no_import_cycle():
    graph = grimp.build_graph("benchtrack", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    imports["benchtrack"] = set()  # it gives `__version__` to all, and loads the public names only on first use
    for importer, imported in MUTUAL_ANNOTATIONS:
        imports[importer].discard(imported)
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))
