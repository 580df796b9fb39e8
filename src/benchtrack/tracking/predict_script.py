"""This script loads an exported folder as its users will, and writes what `predict` answers.

It runs in the variant's interpreter, and cannot import benchtrack. Its arguments are the folder, the JSON file with the
inputs and params, and the JSON file to write.
"""

import importlib
import importlib.util
import json
import sys
from pathlib import Path
from typing import Any


def _plain(value: Any) -> Any:
    return value.tolist()


def _predict(folder: Path, inputs: list[Any], params: dict[str, Any]) -> list[Any]:
    """Gives each input a call of its own, since a batch's padding changes the rounding."""
    (package,) = (path.parent.name for path in folder.glob("code/*/predictor.py"))
    if importlib.util.find_spec("mlflow") is None:  # the environment of --python need not have it
        sys.path.append(str(folder / "code"))
        model = importlib.import_module(f"{package}.predictor").load_predictor(folder)
        return [answer for one in inputs for answer in model.predict([one], params)]

    import mlflow.pyfunc
    import pandas

    model = mlflow.pyfunc.load_model(str(folder))
    kind = importlib.import_module(f"{package}.manifest").Manifest.read(folder).input_kind
    decoded = importlib.import_module(f"{package}.inputs").as_inputs(kind, inputs)
    requests = ([one] if kind == "text" else pandas.DataFrame([one]) for one in decoded)
    return [answer for request in requests for answer in model.predict(request, params=params or None)]


def main(folder: str, request_file: str, reply_file: str) -> None:
    request = json.loads(Path(request_file).read_bytes())
    reply: dict[str, Any]
    try:
        reply = {"answers": _predict(Path(folder), request["inputs"], request["params"])}
    except Exception as error:
        reply = {"error": f"{type(error).__name__}: {error}"}
    if torch := sys.modules.get("torch"):
        reply["torch_threads"] = torch.get_num_threads()
    Path(reply_file).write_text(json.dumps(reply, default=_plain), encoding="utf-8")


if __name__ == "__main__":
    sys.path = [entry for entry in sys.path if Path(entry).resolve() != Path(__file__).resolve().parent]
    sys.modules["benchtrack"] = None  # type: ignore[assignment]
    main(*sys.argv[1:])
