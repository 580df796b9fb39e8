"""Secrets reach the target, and nothing that is shown or stored."""

import json
import shlex
import stat
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from repos import BENCH, begin, commit, work
from support import ONCE, TWICE, write

from benchtrack.commands.suite.jobs import SuiteJob
from benchtrack.measuring.result_writer import state_path
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.plan import Plan
from benchtrack.spec.secrets import masked, without_secrets
from benchtrack.text.safe_text import printable
from benchtrack.workloads.options.assignments import parse_assignments
from benchtrack.workloads.options.command_line import assignment, next_command

SECRETS = [
    ("api_key", "hunter2"),
    ("hf_token", "hunter2"),
    ("OpenAIApiKey", "hunter2"),
    ("aws_secret_access_key", "hunter2"),
    ("db_pass", "hunter2"),
    ("options", {"headers": [{"Authorization": "hunter2"}]}),
    ("dsn", "host=db user=me password=hunter2 port=1"),
    ("dsn", "host=db password = 'a hunter2'"),
    ("dsn", "Server=db;Pwd={a;hunter2};Uid=me"),
    ("url", "https://me:a@hunter2@host/x?sig=hunter2&token=hunter2"),
    ("args", "--password=hunter2 --api-key hunter2"),
    ("dsn", "me:hunter2@tcp(db)/x password=a&hunter2"),
    ("groq_key", "hunter2hunter2hunter2"),
    ("password_db", "hunter2"),
    ("secret_key_base", "hunter2"),
    ("headers", 'X-Api-Key: hunter2 Authorization: Token hunter2 {"api_key": "hunter2"}'),
    ("header", "Bearer hunter2hunter2"),
    ("anything", "hf_" + "hunter2" * 5),
]


@pytest.mark.parametrize(("key", "value"), SECRETS)
def test_a_secret_is_masked_by_its_key_or_its_form(key, value):
    once = masked({f"set.{key}": value})
    assert "hunter2" not in json.dumps(once) and masked(once) == once


def test_what_only_sounds_like_a_secret_stays():
    settings = {"max_new_tokens": 8, "pad_token": "<pad>", "key": "name", "sort_key": "id", "tokenizer": "gpt2"}
    settings |= {"use_auth_token": True, "token": 5, "token_file": "a.txt", "two_pass": "yes", "note": "tokens=5 key=a"}
    settings |= {"pass": "forward", "auth": "none", "target_token": "bbb", "eot_token": "<|eot_id|>", "cache_key": "v2"}
    settings |= {"name": "sk-learn-random-forest-baseline-v2", "prompt": "Basic understanding of Bearer bonds"}
    settings |= {"eos_token": 151643, "image_token": "IMAGE_PLACEHOLDER", "first_token": "100000"}
    assert masked(settings) == settings and set(masked({"password": 1234, "api_key": 12}).values()) == {"***"}


def test_a_password_is_not_split_into_values():
    for word in (
        "dsn=pg://u:hunt,er2@h/db",
        "a=1;dsn=pg://u:hunt;er2@h/db",
        "dsn=host=h password=hunt,er2",
        "dsn=Pwd={hunt;er2}",
    ):
        with pytest.raises(ValueError, match="double quotes"):
            parse_assignments([word])
    for word in ('dsn="pg://u:a,b@h/db"', "dsn=pg://u:a@h/x,pg://u:b@h/y", "url=http://h:80;mail=me@h", "api_key=a,b"):
        assert parse_assignments([word])


def test_variants_that_differ_only_in_a_secret_may_differ_in_their_output(cli):
    options = "--target", write("t.py", "def build(api_key): return lambda: api_key"), "--set", "api_key=one,two"
    (found,) = cli("run", "custom", *options, "--format", "json", "--no-track", *ONCE).json()["comparisons"]
    assert found["summary"].startswith("output differs") and list(found["differences"]) == ["config.set.api_key"]


def test_nothing_that_is_stored_depends_on_a_secret(cli, monkeypatch):
    """A hash of a weak password would give it away."""
    write("t.py", "def build(password, password_file, api_key): return lambda: {password: password}")
    suite = "benchmarks: [{workload: custom, target: t.py, rounds: 1, samples: 1, set: {password: %s, %s}, cases: %s}]"
    found = []
    for secret in ("hunter2", "swordfish"):
        write("pw.txt", secret)
        write("s.yaml", suite % (secret, "password_file: pw.txt", f"{{api_key: [{secret}, {secret}x]}}"))
        cli("suite", "s.yaml", "--no-track", "--output", "o.json")
        (run,) = json.loads(Path("o.json").read_text())["runs"]
        names = sorted(file.name for file in max(Path(".benchtrack").glob("suites/*/*-*")).iterdir())
        cases = [(case["name"], case["returned"]) for case in run["cases"]]
        found.append((run["variant_id"], run["settings_id"], run["config"], names, cases))
    assert found[0] == found[1] and len(dict(found[0][-1])) == 2


def test_a_state_that_is_named_by_its_secrets_is_still_found():
    made_of = {"set.password": "hunter2"}
    assert state_path(Path, made_of) == Path(fingerprint({"set.password": "***"}))
    assert state_path(Path, made_of) != write(fingerprint(made_of), "") == state_path(Path, made_of).absolute()


def test_a_commits_subject_and_a_builds_output_are_masked(cli, store, monkeypatch):
    begin(monkeypatch)
    monkeypatch.setenv("SHOP_API_TOKEN", "hunter2hunter2")
    commit("first", {"bench.py": BENCH.replace("build()", "build(api_key)"), "lib/work.py": work(version=2)})
    commit("Use postgres://me:hunter2@db/x and swordfish", {"lib/work.py": work(version=1)})
    words = "custom", "--target", "bench.py", "--set", "api_key=swordfish", *TWICE
    done = cli("bisect", "HEAD~1", "HEAD", *words, "--metric", "version", "--format=json")
    assert done.json()["commits"][0]["subject"] == "Use postgres://me:***@db/x and ***"
    answer = Path(store.download_artifacts(done.json()["run_id"], "bisection.json"))
    build = "printf %s $SHOP_API_TOKEN; printf %0490d 0; exit 1"  # the message has the last 500 characters
    failed = cli("run", *words, "--git-ref", "main", "--build-command", build, code=3)
    assert "***000" in failed.err and "ter2" not in answer.read_text() + failed.err


@given(st.text("abcdef0123456789", min_size=32, max_size=64), st.integers(0, 20), st.integers(12, 64))
def test_any_long_piece_of_a_known_secret_is_masked(secret, start, length):
    assert without_secrets(f"It was <{secret[start : start + length]}>.", [secret]) == "It was <***>."


def leaks(done):
    kept = [file.read_bytes() for file in Path().rglob("*") if file.is_file() and file.suffix != ".yaml"]
    assert len(kept) > 3
    return [data for data in (*kept, (done.out + done.err).encode()) if b"hunt" in data]


TARGET = """
    import os, sys
    def build(fate, **given):
        assert len(given) == 4 and all("2" in value for value in given.values())
        if fate == "raises":
            raise ValueError("x" * 392 + given["api_key"] + repr(given))
        if fate == "exits":
            print(given, file=sys.stderr, flush=True)
            os._exit(1)
        return int
"""


@pytest.mark.slow
def test_no_secret_is_stored_or_shown_also_not_in_part(cli, store, monkeypatch):
    monkeypatch.setenv("MINE", "hunter2 from a variable")
    words = "--set", "fate=ends,raises,exits;api_key=hunter2;dsn=host=db password=hunt2er", "--set-env", "plain=MINE"
    done = cli(
        "run",
        "custom",
        "--target",
        write("t.py", TARGET),
        *words,
        "--cases",
        "token=hunter2",
        "--output",
        "o.json",
        *ONCE,
    )
    assert [run["cases"][0]["status"] for run in json.loads(Path("o.json").read_text())["runs"]] == [
        "ok",
        *["failed"] * 2,
    ]
    assert leaks(done) == [] and "'api_key': '***'" in done.out
    assert "hunt" not in cli.refusal("run", "custom", "--target", "t.py", "--set", "api_key=[hunter2")


@pytest.mark.slow
def test_a_suite_keeps_secrets_out_of_names_that_it_cuts(cli, store):
    write("t.py", "def build(url, password): return int")
    matrix = "{url: ['postgres://me:hunter2hunter2@db/x'], password: [hunter2]}"
    write(
        "s.yaml",
        f"benchmarks: [{{workload: custom, target: t.py, rounds: 1, name: {'n' * 174}, matrix: {{set: {matrix}}}}}]",
    )
    assert "hunt" not in cli("suite", "s.yaml", "--dry-run").out and leaks(cli("suite", "s.yaml")) == []


@pytest.mark.slow
def test_a_variable_can_be_repeated_and_a_masked_value_cannot(cli, store, monkeypatch):
    monkeypatch.setenv("MINE", "hunter2")
    write("t.py", "def build(api_key, side):\n    assert len(api_key) == 7\n    return int")
    run = "run", "custom", "--target", "t.py", "--set", "side=0,1", "--tag", "base", "--output", "o.json", *ONCE
    cli(*run, "--set", "api_key=hunter2")
    assert "--set-env" in cli.refusal("compare", "--baseline", "base", "--rerun")
    cli(*run, "--set-env", "api_key=MINE")
    assert "--set-env=api_key=MINE" in printable(json.loads(Path("o.json").read_text())["runs"][0]["command"])
    assert leaks(cli("compare", "--baseline", "base", "--rerun", "--rounds", 1)) == []
    monkeypatch.delenv("MINE")
    assert "is not set" in cli.refusal("compare", "--baseline", "base", "--rerun")


def test_a_jobs_plan_is_private_and_a_suggested_command_has_no_masked_password():
    plan = Plan("custom", "a", (), 1, output="r.json", tracking_uri="postgresql://me:hunter2@db/x")
    SuiteJob(plan).command(stops_with_stdin=False)
    assert stat.S_IMODE(Path("r.plan").stat().st_mode) == 0o600
    assert shlex.split(next_command(plan, "upload", "r.json"), comments=True) == ["benchtrack", "upload", "r.json"]


@given(st.text("a \n\r\t,;'\"\\=é\x1b🙂", max_size=12))
def test_any_text_survives_the_printed_command(text):
    (word,) = shlex.split(printable(shlex.quote(assignment("prompt", text))))
    assert parse_assignments([word]) == {"prompt": [text]}
