"""Reads the YAML files of torchao's microbenchmark runner, in its older and its newer form."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from benchtrack.models.recipes import parse_recipe, parse_sparsity
from benchtrack.spec import values
from benchtrack.spec.options import Given, split_words
from benchtrack.spec.workload import MAX_CASES
from benchtrack.text.yaml_file import Node, read_yaml
from benchtrack.workloads.microbench import shapes
from benchtrack.workloads.options import model_options


class _Key(NamedTuple):
    """A key of the file stands for one of benchtrack's options."""

    option: str
    parse: Callable[[str], Any]


_RECIPE_KEYS = {
    "quantization_config_recipe_names": _Key("quant", parse_recipe),
    "sparsity_config_recipe_names": _Key("sparsity", parse_sparsity),
}
_ENTRY_KEYS = {
    "model_type": _Key("model_type", shapes.parse_model_type),
    "high_precision_dtype": _Key("dtype", values.dtype),
    "torch_compile_mode": _Key("compile_mode", model_options.COMPILE_MODE.parse),
    "use_torch_compile": _Key("compile", values.boolean),
    "device": _Key("device", values.device),
    "enable_profiler": _Key("enable_profiler", values.boolean),
    "enable_memory_profiler": _Key("enable_memory_profiler", values.boolean),
}


def _parse_mode(text: str) -> str:
    if text.strip().lower() == "training":
        raise ValueError("microbench has no training mode; it measures inference, and `profile` times a backward pass")
    return values.choice("mode", ("inference",))(text)


def _custom_shapes(node: Node) -> Iterator[str]:
    items = node.items()
    if all(isinstance(item.value, str) and item.value.strip().isdecimal() for item in items):
        items = [node]  # it is one shape, without a list around it
    for item in items:
        sizes = item.items()
        if isinstance(item.value, str):
            sizes = [Node(word, item.file, item.line) for word in re.split(r"[xX,\s]+", item.value.strip("[]() "))]
        if len(sizes) != 3:
            raise item.error(f"shapes: a shape is [m, k, n], and this one has {len(sizes)} values")
        yield shapes.Shape(*(size.parsed("shapes", shapes.parse_size) for size in sizes)).name


def _keys_of_set(name: str) -> tuple[str, ...]:
    if name == "custom":
        return ("shapes",)
    return ("min_power", "max_power") if name in shapes.POWER_SETS else ()


def _shapes_of(node: Node) -> list[str]:
    """Returns the names of the shapes in one item of `matrix_shapes`."""
    if isinstance(node.value, str):
        words = [Node(word, node.file, node.line) for word in split_words(node.value)]
        return [name for word in words for name in word.parsed("matrix_shapes", shapes.parse_shapes)]
    fields = node.fields("matrix_shapes", ("name", "shapes", "min_power", "max_power"))
    if "name" not in fields and "shapes" not in fields:
        raise node.error("matrix_shapes: this entry has no name")
    parse_name = values.choice("shape set", ("custom", *shapes.SETS))
    name = fields.pop("name").parsed("name", parse_name) if "name" in fields else "custom"
    keys = _keys_of_set(name)
    for key in fields.keys() - keys:
        raise fields[key].error(f"the shape set {name} takes no {key}")
    if name == "custom":
        if "shapes" not in fields:
            raise node.error("the shape set custom needs `shapes: [[m, k, n]]`")
        return list(_custom_shapes(fields["shapes"]))
    try:
        powers = [fields[key].parsed(key, shapes.parse_power) if key in fields else None for key in keys]
        return shapes.named_set(name, *powers)
    except ValueError as error:
        raise node.error(str(error)) from None


def _shared_options(top: dict[str, Node]) -> Given:
    """Returns the options that the top level of the file gives to every entry."""
    shared: Given = {}
    if "output_dir" in top:
        shared["output_dir"] = [top["output_dir"].parsed("output_dir", values.absolute_path)]
    for key, (option, parse) in _RECIPE_KEYS.items():
        items = top[key].items() if key in top else []
        words = [Node(word, item.file, item.line) for item in items for word in split_words(item.text(key))]
        shared[option] = list(dict.fromkeys(word.parsed(key, parse) for word in words))
    return shared


def read_config(path: str, needs_shapes: bool) -> list[Given]:
    """Returns the options of each entry of `model_params`."""
    root = read_yaml(path)
    # The mode is checked first, since the other modes have keys of their own.
    if mode := root.fields("the file").get("benchmark_mode"):
        mode.parsed("benchmark_mode", _parse_mode)
    top = root.fields("the file", ("benchmark_mode", "output_dir", "model_params", *_RECIPE_KEYS))
    if "model_params" not in top or not top["model_params"].items():
        raise root.error("the file has no model_params")
    shared = _shared_options(top)

    entries = []
    shape_count = 0
    for entry in top["model_params"].items():
        fields = entry.fields("model_params", ("name", "matrix_shapes", *_ENTRY_KEYS))
        given: Given = {}
        for key, (option, parse) in _ENTRY_KEYS.items():
            if key in fields:
                given[option] = [fields[key].parsed(key, parse)]
        for node in fields["matrix_shapes"].items() if "matrix_shapes" in fields else []:
            names = tuple(_shapes_of(node))
            given.setdefault("shapes", []).append(names)
            shape_count += len(names)
            if shape_count > MAX_CASES:
                raise node.error(f"this makes {shape_count:,} shapes or more, and the limit is {MAX_CASES:,} cases")
        if "shapes" not in given and needs_shapes:
            raise entry.error("this entry has no matrix_shapes")
        entries.append(shared | given)
    return entries
