"""Reads the YAML of torchao's microbenchmark runner, old and new."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from benchtrack.models.recipes import parse_recipe, parse_sparsity
from benchtrack.spec import values
from benchtrack.spec.options import Given, split_words
from benchtrack.spec.workload import MOST_CASES
from benchtrack.text.yaml_file import Node, read_yaml
from benchtrack.workloads.microbench import shapes
from benchtrack.workloads.microbench.model_types import parse_model_type
from benchtrack.workloads.options import model_options

_RECIPE_LISTS = {
    "quantization_config_recipe_names": ("quant", parse_recipe),
    "sparsity_config_recipe_names": ("sparsity", parse_sparsity),
}
_SETTINGS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "model_type": ("model_type", parse_model_type),
    "high_precision_dtype": ("dtype", values.dtype),
    "torch_compile_mode": ("compile_mode", model_options.COMPILE_MODE.parse),
    "use_torch_compile": ("compile", values.boolean),
    "device": ("device", values.device),
    "enable_profiler": ("enable_profiler", values.boolean),
    "enable_memory_profiler": ("enable_memory_profiler", values.boolean),
}


def _parse_mode(text: str) -> str:
    if text.strip().lower() == "training":
        raise ValueError("microbench has no training mode; it measures inference, and `profile` times a backward pass")
    return values.choice("mode", ("inference",))(text)


def _custom_shapes(node: Node) -> Iterator[str]:
    items = node.items()
    if all(isinstance(item.value, str) and item.value.strip().isdecimal() for item in items):
        items = [node]  # one shape, without a list around it
    for item in items:
        sizes = item.items()
        if isinstance(item.value, str):
            sizes = [Node(word, item.file, item.line) for word in re.split(r"[xX,\s]+", item.value.strip("[]() "))]
        if len(sizes) != 3:
            raise item.error(f"shapes: a shape is [m, k, n], and this one has {len(sizes)} values")
        yield shapes.shape_name(size.parsed("shapes", shapes.parse_size) for size in sizes)


def _shapes_of(node: Node) -> list[str]:
    if isinstance(node.value, str):
        words = [Node(word, node.file, node.line) for word in split_words(node.value)]
        return [name for word in words for name in word.parsed("matrix_shapes", shapes.parse_shapes)]
    fields = node.fields("matrix_shapes", ("name", "shapes", "min_power", "max_power"))
    if "name" not in fields and "shapes" not in fields:
        raise node.error("matrix_shapes: this entry has no name")
    names = values.choice("shape set", ("custom", *shapes.SETS))
    name = fields.pop("name").parsed("name", names) if "name" in fields else "custom"
    takes = ("shapes",) if name == "custom" else ("min_power", "max_power") if name in shapes.POWER_SETS else ()
    for key in fields.keys() - takes:
        raise fields[key].error(f"the shape set {name} takes no {key}")
    if name == "custom":
        if "shapes" not in fields:
            raise node.error("the shape set custom needs `shapes: [[m, k, n]]`")
        return list(_custom_shapes(fields["shapes"]))
    try:
        powers = [fields[key].parsed(key, shapes.parse_power) if key in fields else None for key in takes]
        return shapes.named_set(name, *powers)
    except ValueError as error:
        raise node.error(str(error)) from None


def read_config(path: str, needs_shapes: bool) -> list[Given]:
    """The settings of each entry of `model_params`."""
    root = read_yaml(path)
    # First, since the other modes have keys of their own.
    if mode := root.fields("the file").get("benchmark_mode"):
        mode.parsed("benchmark_mode", _parse_mode)
    top = root.fields("the file", ("benchmark_mode", "output_dir", "model_params", *_RECIPE_LISTS))
    if "model_params" not in top or not top["model_params"].items():
        raise root.error("the file has no model_params")
    shared: Given = {}
    if "output_dir" in top:
        shared["output_dir"] = [top["output_dir"].parsed("output_dir", values.absolute_path)]
    for key, (setting, parse) in _RECIPE_LISTS.items():
        items = top[key].items() if key in top else []
        words = [Node(word, path, item.line) for item in items for word in split_words(item.text(key))]
        shared[setting] = list(dict.fromkeys(word.parsed(key, parse) for word in words))

    entries, count = [], 0
    for entry in top["model_params"].items():
        fields = entry.fields("model_params", ("name", "matrix_shapes", *_SETTINGS))
        given = {name: [fields[key].parsed(key, parse)] for key, (name, parse) in _SETTINGS.items() if key in fields}
        for node in fields.get("matrix_shapes", Node(None, path, entry.line)).items():
            given.setdefault("shapes", []).append(found := tuple(_shapes_of(node)))
            if (count := count + len(found)) > MOST_CASES:
                raise node.error(f"this makes {count:,} shapes or more, and the limit is {MOST_CASES:,} cases")
        if "shapes" not in given and needs_shapes:
            raise entry.error("this entry has no matrix_shapes")
        entries.append(shared | given)
    return entries
