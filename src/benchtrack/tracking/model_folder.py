"""Makes an MLflow model of a folder that holds weights and their loading code."""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from unittest import mock

from benchtrack.portable.inputs import OPTIONAL_MESSAGE_KEYS, as_inputs
from benchtrack.portable.manifest import InputKind, Manifest


def _input_schema(kind: InputKind) -> Any:
    """Returns the schema. A lone text or file has no name, so that a plain list of them is valid."""
    from mlflow.types.schema import AnyType, Array, ColSpec, Object, Property, Schema

    optional = [Property(key, AnyType(), required=False) for key in OPTIONAL_MESSAGE_KEYS]
    message = Object([Property("role", "string"), Property("content", "string"), *optional])
    columns = {
        "text": [ColSpec("string")],
        "pair": [ColSpec("string", "text"), ColSpec("string", "text_pair")],
        "chat": [ColSpec(Array(message), "messages"), ColSpec(AnyType(), "tools", required=False)],
        "image": [ColSpec("binary")],
        "audio": [ColSpec("binary")],
        "image_and_text": [ColSpec("binary", "image"), ColSpec("string", "text")],
    }
    return Schema(columns[kind])


def _signature(manifest: Manifest, output_example: Any) -> Any:
    from mlflow.models import ModelSignature, infer_signature

    inferred = infer_signature(model_output=[output_example], params=manifest.params or None)
    return ModelSignature(_input_schema(manifest.input_kind), inferred.outputs, inferred.params)


def _input_example(kind: InputKind, example: Any) -> Any:
    import pandas

    inputs = as_inputs(kind, [example])
    return inputs if kind == "text" else pandas.DataFrame(inputs)


def save_pyfunc(
    folder: Path, package: Path, manifest: Manifest, example: Any, output_example: Any, versions: Mapping[str, str]
) -> None:
    """Adds MLflow's files to the folder, with a copy of the package that loads it. None of that code is run."""
    import mlflow.pyfunc
    from mlflow.models import Model

    # MLflow writes only into an empty folder, and would copy the weights.
    with tempfile.TemporaryDirectory(dir=folder.parent) as empty:
        # Otherwise it adds the uv project of the working directory, which is another environment than the model's.
        with mock.patch.dict(os.environ, MLFLOW_UV_AUTO_DETECT="false"):
            mlflow.pyfunc.save_model(
                empty,
                loader_module=f"{package.name}.predictor",
                code_paths=[str(package)],
                mlflow_model=Model(run_id=manifest.run_id),
                signature=_signature(manifest, output_example),
                input_example=_input_example(manifest.input_kind, example),
                # An index has no version with a local label, such as torch's +cpu.
                pip_requirements=[f"{name}=={version.partition('+')[0]}" for name, version in versions.items()],
            )
        for entry in Path(empty).iterdir():
            entry.rename(folder / entry.name)
    model = Model.load(folder / "MLmodel")
    model.model_size_bytes = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    model.save(folder / "MLmodel")
