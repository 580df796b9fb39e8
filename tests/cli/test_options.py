import shlex

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import EXAMPLES, PROJECT, write

from benchtrack.cli.main import main
from benchtrack.cli.mlproject import mlproject
from benchtrack.cli.parsing import DeclaredCommand
from benchtrack.spec import values
from benchtrack.spec.options import Option, split_words
from benchtrack.spec.plan import make_plan
from benchtrack.spec.secrets import redact
from benchtrack.tracking.keys import safe_key
from benchtrack.workloads.options.assignments import parse_assignments
from benchtrack.workloads.options.command_line import assignment, variant_command
from benchtrack.workloads.registry import BUILT_IN, find_workload

BENCH = str(EXAMPLES / "bench.py")


def plan(workload, **words):
    return make_plan(
        find_workload(workload), {name: [word] if isinstance(word, str) else word for name, word in words.items()}
    )


def test_lists_multiply():
    variants = plan("inference", quant="none, 4bit 8bit", compile="False true", batch_sizes="").variants
    assert [(one.settings["quant"], one.settings["compile"]) for one in variants] == [
        (quant, compiled) for quant in ("none", "4bit", "8bit") for compiled in (False, True)
    ]


def test_text_is_never_split_and_an_existing_path_wins():
    target = write("a, b.py", "")
    made = plan("custom", target=str(target), label="one, two three")
    assert (made.name, made.variants[0].settings["target"]) == ("one, two three", f"{target}:build")


def test_set_is_typed_as_in_yaml():
    assert parse_assignments(['a=1,2.5;b=true,x y;c="[2,3]",1e-3,007']) == {
        "a": [1, 2.5],
        "b": [True, "x y"],
        "c": [[2, 3], 0.001, "007"],
    }


plain_text = st.text(st.characters(categories=["L", "N", "P", "S"]) | st.just(" "), max_size=12)


@given(
    st.one_of(
        st.integers(-(10**9), 10**9), st.booleans(), st.none(), plain_text, st.lists(st.integers(0, 9), max_size=3)
    )
)
def test_a_setting_survives_being_typed_again(value):
    assert repr(parse_assignments([assignment("key", value)])) == repr({"key": [value]})


@given(st.text(max_size=20))
def test_parsers_raise_only_value_errors(text):
    for parse in {option.parse for workload in BUILT_IN for option in find_workload(workload).options}:
        try:
            parsed = parse(text)
        except ValueError as error:
            assert str(error)
        else:
            assert parsed is not None


@pytest.mark.parametrize(("text", "mib"), [("512MiB", 512), ("8 GiB", 8192), ("1GB", 1e9 / 2**20), ("2g", 2048)])
def test_sizes(text, mib):
    assert values.size_mib(text) == pytest.approx(mib)


@pytest.mark.parametrize("text", ["24GB", "24GiB", "1536MiB", "500MB", "0.5MiB"])
def test_a_command_has_a_size_as_it_was_given(text):
    assert values.size_mib.format(values.size_mib(text)) == text


def test_the_command_of_a_run_gives_its_settings_again():
    custom = find_workload("custom")
    first = plan("custom", target=BENCH, set="size=3;name=a b", memory_limit="1GiB", threads="2", samples="10")
    (variant,) = first.variants
    words = {}
    for flag, _, word in (
        word.partition("=") for word in shlex.split(variant_command(custom, variant.settings, first))[3:]
    ):
        words.setdefault(flag, []).append(word)
    again = make_plan(custom, words)
    assert (again.variants[0].settings, again.adaptive) == (variant.settings, ["rounds", "warmup"])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("run inferense", "did you mean 'inference'"),
        ("run inference --qaunt 4bit", "did you mean '--quant'"),
        ("run inference --batch-size 2", "did you mean '--batch-sizes'"),
        ("run train_fit --batch-sizes 2", "did you mean '--batch-size'"),
        ("tune forward --batch 2", "did you mean '--batch-sizes'"),
        ("run inference --seq-length 8", "did you mean '--context-lengths'"),
        ("run forward --context-lengths 8", "did you mean '--seq-lengths'"),
        ("run inference --quantization 4bit", "did you mean '--quant'"),
        ("run inference --variant batch_size=2", "did you mean the option --batch-sizes"),
        ("run inference --quant 4bti", "did you mean '4bit'"),
        ("run inference --quant int8wo-x", "unknown recipe"),
        ("run inference --device gpu", "unknown device"),
        ("run inference --batch_sizes 0", "from 1 to"),
        ("run inference --context-lengths -5", "from 1 to"),
        ("run inference --image gone.png", "no file 'gone.png'"),
        ("run inference --model ./gone", "no model folder"),
        ("run inference --memory-limit 512", "with its unit"),
        ("run inference --compile-mode max-autotune", "without --compile"),
        ("run inference --tag x --no-track", "--no-track"),
        ("run custom", "needs --target"),
        ("run microbench --shapes 1x2", "expected MxKxN"),
        ("run microbench --shapes sweep:0-30", "the limit is 20,000"),
        ("run profile --no-weights", "without --model"),
        ("run train-fit --cfgs pointnxt-xl", "did you mean 'pointnext-xl'"),
        ("run train_fit --capacity 24GiB", "--predict"),
        ("run train_fit --size tiny --voxel-max 5", "applies only to"),
        ("run duplex --code-path .", "would be ignored by cascade"),
        ("run duplex --backend minicpm-o --schedule LS", "would be ignored by minicpm-o"),
        ("compare --baseline x", "no MLflow store"),
        ("compare --baseline x --format pdf", "unknown format"),
        ("compare --baseline x --margin 2", "percent sign"),
        ("comapre", "did you mean 'compare'"),
    ],
)
def test_bad_input_is_one_line(cli, words, cause):
    assert cause in cli.refusal(*words.split())


@pytest.mark.parametrize("workload", BUILT_IN)
def test_every_workload_has_the_common_options(cli, workload):
    text = cli("run", workload, "--help").out
    common = "device threads rounds samples warmup seed timeout memory-limit tag label output no-track experiment"
    assert [name for name in (*common.split(), "tracking-uri", "enable-profiler") if f"--{name}" not in text] == []


def test_a_mistaken_parameter_of_mlflow_run_is_named_as_it_is_typed(capsys):
    with pytest.raises(SystemExit):
        main(["run", "inference", "--batch_size=2"], "mlflow run")
    assert capsys.readouterr().err == "error: unknown option 'batch_size'; did you mean 'batch_sizes'?\n"


def test_help_shows_a_list_of_defaults_as_it_is_typed():
    sizes = Option("sizes", "case", "How many.", int, [10, 20], "N", split_words)
    (shown,) = DeclaredCommand("plugin", [sizes], "", print).params
    assert shown.help == "How many.  [default: 10,20]"


def test_mlproject_follows_the_workloads():
    assert (PROJECT / "MLproject").read_text() == mlproject(), "run `make MLproject`"
    entry_points = yaml.safe_load(mlproject())["entry_points"]
    assert set(entry_points) == {*BUILT_IN, "train-fit", "suite", "tune"}
    assert all((PROJECT / entry["command"].split()[1]).exists() for entry in entry_points.values())


def test_conda_yaml_has_the_dependencies():
    import tomllib

    declared = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]
    listed = yaml.safe_load((PROJECT / "conda.yaml").read_text())["dependencies"][-1]["pip"]
    assert [one for one in listed if not one.startswith("torch=")] == [
        one for one in declared if not one.startswith("torch>")
    ]


@given(st.text(min_size=1), st.text(min_size=1))
def test_keys_are_valid_and_never_collide(one, other):
    from mlflow.utils.validation import _validate_metric_name

    _validate_metric_name(f"step_ms/{safe_key(one)}")
    assert (safe_key(one) == safe_key(other)) == (one == other)


@pytest.mark.parametrize(
    "uri", ["postgresql://me:hunter2@db/x", "http://me:hun@ter2@host:1/", "http://host/?token=hunter2"]
)
def test_passwords_are_removed(uri):
    assert "ter2" not in redact(f"cannot open {uri} now")
