"""Result files and YAML: as people save them, damaged, and beyond their limits."""

import codecs
import copy
import json
import shutil
import time
import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from support import EXAMPLES, PROJECT, made_up, together, write

from benchtrack import upgrade
from benchtrack.analysis import comparison
from benchtrack.analysis.answer import judge, judge_runs
from benchtrack.analysis.labels import names_apart
from benchtrack.commands.suite.suite_file import read_suite
from benchtrack.report.data_formats import render_json
from benchtrack.report.descriptions import describe
from benchtrack.report.notes import comparison_notes, run_notes
from benchtrack.report.options import ReportOptions
from benchtrack.report.runs import run_section
from benchtrack.results import result_file
from benchtrack.results.codec import dump_runs, load_runs
from benchtrack.results.result import CaseResult, CommandGaps, TuningRecord
from benchtrack.results.result_file import ResultFile, read_result_file
from benchtrack.results.tuning_limits import TuningLimits
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.metric import NON_FINITE
from benchtrack.spec.plan import make_plan
from benchtrack.spec.workload import ComparisonCriteria
from benchtrack.text import yaml_file
from benchtrack.text.text_file import read_text
from benchtrack.text.yaml_file import read_yaml
from benchtrack.workloads.microbench import WORKLOAD as MICROBENCH

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


def test_a_result_reads_back_whole():
    runs = [made_up(cases="ab")]
    assert load_runs(dump_runs(runs)) == runs


def places_in(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places_in(value[key])


def edited(data, document):
    """One place, at any depth, loses its value or gets another: any at all, or that of some other place."""
    places = list(places_in(document))
    holder, key = data.draw(st.sampled_from(places))
    if data.draw(st.integers(0, 5)) == 0:
        del holder[key]
    else:
        others = st.sampled_from(places).map(lambda place: copy.deepcopy(place[0][place[1]]))
        holder[key] = data.draw(json_values | others)
    return document


@settings(max_examples=300)
@given(st.data())
def test_an_edited_result_is_shown_and_compared_or_refused(data):
    runs = together(made_up("old", rounds=2), made_up("new", rounds=2))
    for run in runs:
        del run.definitions[2:]
    try:
        runs = load_runs(json.dumps(edited(data, json.loads(dump_runs(runs)))))
    except ValueError as error:
        assert str(error)
    else:
        assert describe(judge_runs(runs)) and all(time.localtime(run.started_ms / 1000) for run in runs)
        stored = judge(Gate(), [(replace(runs[0], invocation=replace(runs[0].invocation, id="earlier")), runs[-1])])
        assert json.loads(render_json(stored, explained=True))["comparisons"]


@settings(max_examples=150)
@given(st.data(), st.sampled_from(["microbench.yml", "nightly.yaml"]))
def test_an_edited_config_or_suite_is_planned_or_refused_by_name(tmp_path_factory, data, example):
    document = edited(data, yaml.safe_load((EXAMPLES / example).read_text()))
    shutil.copy(EXAMPLES / "bench.py", folder := tmp_path_factory.getbasetemp())
    (path := folder / example).write_text(yaml.safe_dump(document))
    try:
        plans = (
            read_suite(str(path)).plans if "nightly" in example else [make_plan(MICROBENCH, {"config": [str(path)]})]
        )
    except BadInput as error:
        assert example in str(error)
    else:
        assert all(plan.variants for plan in plans)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"schema": 2, "runs": []}', "upgrade benchtrack"),
        ('{"schema": 1, "ru', "not valid JSON"),
        ("[]", "not a benchtrack result"),
    ],
)
def test_other_files_are_named(cli, text, cause):
    assert cause in cli.refusal("upload", write("r.json", text))


def test_a_file_that_lacks_what_its_workload_needs_is_refused_before_it_is_stored(cli):
    (run := made_up()).workload = "microbench"
    assert "'model_type'" in cli.refusal("upload", write("r.json", dump_runs([run])))
    assert not Path("mlflow.db").exists()


def test_a_variant_whose_reference_was_taken_out_is_not_compared_with_another():
    first, *rest = together(made_up("first"), made_up("second"), made_up("third"))
    assert len(judge_runs([first, *rest]).comparisons) == 2 and not judge_runs(rest).comparisons


def test_a_file_beyond_the_limit_is_refused_unread():
    with open("big.json", "wb") as file:
        file.truncate(result_file.MAX_BYTES + 1)
    with pytest.raises(BadInput, match="larger than the limit"):
        read_result_file("big.json")


def test_a_small_file_needs_little_memory_and_an_endless_one_is_refused():
    path = write("r.json", dump_runs([made_up()]))
    tracemalloc.start()
    read_result_file(path)
    peak, _ = tracemalloc.get_traced_memory()[1], tracemalloc.stop()
    assert peak < 4 * 2**20
    with pytest.raises(BadInput, match="larger than the limit"):
        read_yaml("/dev/zero")


def test_the_journal_keeps_cases_of_a_large_file_even_when_its_last_line_is_cut():
    run = made_up(cases=[str(index) for index in range(400)], state="running")
    measured, run.cases[-1] = run.cases[-1], CaseResult("399")
    (file := ResultFile(Path("r.json"), [run])).save()
    file.save_case(run, measured)
    with open("r.json.journal", "a") as journal:
        journal.write('{"run": "cut')
    assert read_result_file("r.json")[0].cases[-1] == measured


def plain(node):
    if isinstance(node.value, dict):
        return {key: plain(item) for key, item in node.value.items()}
    return [plain(item) for item in node.value] if isinstance(node.value, list) else node.value


words = st.text("abc 1é:#'", min_size=1, max_size=6)
documents = st.dictionaries(
    words,
    st.recursive(
        words, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3), max_leaves=6
    ),
    min_size=1,
    max_size=3,
)


@given(documents, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.sampled_from(["\n", "\r\n"]))
def test_yaml_reads_the_same_however_it_was_saved(tmp_path_factory, document, encoding, ending):
    path = tmp_path_factory.getbasetemp() / "saved.yaml"
    path.write_bytes(yaml.safe_dump(document, allow_unicode=True).replace("\n", ending).encode(encoding))
    assert plain(read_yaml(path)) == document


@given(st.text("ab:-[]{}&*<, \n\t'\"!|?", max_size=30))
def test_any_yaml_is_read_or_refused(tmp_path_factory, text):
    (path := tmp_path_factory.getbasetemp() / "any.yaml").write_text(text)
    try:
        assert read_yaml(path).value is not None
    except BadInput as error:
        assert "any.yaml" in str(error)


# Each text starts with a letter, as a file of ours does, so the forms without a byte order mark can be told apart.
SAVED_AS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "utf-16-le", "utf-16-be", "marked utf-16-be"]


@settings(max_examples=300)
@given(
    st.text("a :\né€“±½Ã\x1a\x1b\xa0日🙂", max_size=12),
    st.sampled_from(SAVED_AS),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_text_reads_the_same_however_it_was_saved(tmp_path_factory, text, form, ending):
    text = f"ab{text}"
    marked, _, encoding = form.rpartition(" ")
    data = (("\ufeff" if marked else "") + text.replace("\n", ending)).encode(encoding)
    (path := tmp_path_factory.getbasetemp() / "saved.txt").write_bytes(data)
    assert read_text(path, 1000) == text


@pytest.mark.parametrize(
    ("data", "place"),
    [
        ("Déjà vu".encode("cp1252"), "line 1: the byte 0xe9"),
        ("München\r\n\rIt".encode() + b"\x92s raining", "line 3: the byte 0x92"),
        (codecs.BOM_UTF8 + b"a\nb\xff", "line 2: the byte 0xff"),
        (b"\xff\xfea\x00\n\x00b", "line 2"),
    ],
)
def test_another_encoding_is_refused_at_its_first_foreign_byte(data, place):
    Path("mixed.txt").write_bytes(data)
    with pytest.raises(BadInput, match=f"mixed.txt, {place}.*save the file as UTF-8"):
        read_text("mixed.txt", 1000)


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_an_empty_file_is_empty_text(data, caplog):
    Path("empty.txt").write_bytes(data)
    assert (read_text("empty.txt", 1000), caplog.text) == ("", "")


def test_whole_numbers_and_undecodable_names_read_back_as_they_were():
    run = made_up(user="caf\udce9", metrics={"build_s": 3}, sources={"/caf\udce9.py": "1"})
    (again,) = load_runs(dump_runs([run]))
    assert again == run and type(again.metrics["build_s"]) is int


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"rounds": 5', '"rounds": -5', "runs[0].rounds: input should be greater than or equal to 0, and is -5"),
        ("[[500.0]", "[[NaN]", "runs[0].cases[0].samples.peak_memory_mib[0][0]: input should be a finite number"),
        ("[[500.0]", "[[true]", "input should be a finite number, and is True"),
        ('"status": "ok"', '"status": "fine"', "runs[0].cases[0].status: input should be 'ok', 'oom'"),
        ('"workload": "custom", ', "", "runs[0].workload: field required"),
        ('"device": "cpu"', '"device": 1e999', "runs[0] has a setting that is not a finite number"),
    ],
)
def test_an_edit_is_refused_with_its_place(cli, old, new, cause):
    assert cause in cli.refusal("upload", write("r.json", dump_runs([made_up()]).replace(old, new)))


def test_no_break_spaces_are_plain_ones_but_in_quotes():
    text = "a:\n~~b:~[x,~'y,~z']\n~~it's:~\"p:~\\\"-~q\"\n".replace("~", "\xa0")
    assert plain(read_yaml(write("a.yaml", text))) == {"a": {"b": ["x", "y,\xa0z"], "it's": 'p:\xa0"-\xa0q'}}


def test_no_break_spaces_stay_in_values_of_several_lines():
    text = 'a: "x\n  y,~z"\nb: |\n  p:~q\n'.replace("~", "\xa0")
    assert plain(read_yaml(write("a.yaml", text))) == {"a": "x y,\xa0z", "b": "p:\xa0q\n"}


def test_a_tab_may_stand_between_a_key_and_its_value():
    assert plain(read_yaml(write("a.yaml", "a:\t1\t# one"))) == {"a": "1"}


def test_a_later_anchor_takes_the_name_of_an_earlier_one():
    assert plain(read_yaml(write("a.yaml", "[&x 1, *x, &x 2, *x]"))) == ["1", "1", "2", "2"]


def test_merges_and_aliases():
    assert plain(read_yaml(write("a.yaml", "a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}")))["b"] == {"p": "1", "q": "3"}


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 20))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOMB, f"limit of {yaml_file.MAX_NODES:,}"),
        ("[" * 50 + "]" * 50, "nested beyond"),
        ("[" * 10**6, "nested beyond|nesting depth"),
        ("a: &a [*a]", "within its anchor"),
        ("a: *b", "line 1.*undefined alias 'b'"),
        ('a: "\u2028\u2028\u2028"\nb: [', "not valid YAML"),
        ("a: 1\nb: 2\na: 3", "line 3: a is given twice"),
        ("a:\n\tb: 1", "line 2.*tab"),
        ("# nothing", "is empty"),
    ],
    ids=range(9),
)
def test_bad_yaml_is_named(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_yaml(write("a.yaml", text))


def test_a_binary_file_is_not_yaml():
    Path("a.yaml").write_bytes(codecs.BOM_UTF8 + b"a\0\0b")
    with pytest.raises(BadInput, match="not a text file"):
        read_yaml("a.yaml")


def test_an_old_run_gets_todays_settings_and_is_stored_again_without_them():
    old = made_up(settings={"target": "t.py"}, command_gaps=CommandGaps())
    (loaded,) = upgrade.load_runs(text := dump_runs([old]))
    assert loaded.settings["git_ref"] == "."
    assert dump_runs([loaded]) == text


def test_an_old_runs_note_on_output_that_is_not_finite_is_said_once():
    old = made_up(cases=("a", "b"), notes=["its output is not finite in b", "another note"])
    old.cases[1].metrics[NON_FINITE.name] = 3
    (loaded,) = upgrade.load_runs(dump_runs([old]))
    assert run_notes(loaded) == old.notes == load_runs(dump_runs([loaded]))[0].notes
    section = run_section(loaded, ReportOptions())
    assert section.title.startswith("its output is not finite in b; ")
    assert [fact.text for fact in section.notes] == ["another note"]


@pytest.mark.parametrize(
    ("flags", "gaps"),
    [
        ("--set=key=***", CommandGaps(lacks_secret=True, lacks_commit=True, revisions=["revision"])),
        (f"--git-ref={'c' * 40} --revision={'d' * 40}", CommandGaps()),
    ],
)
def test_what_an_old_command_lacks_is_found_when_it_is_read(flags, gaps):
    old = made_up(settings={"target": "t.py"}, command=f"benchtrack run custom {flags}", pinned={"revision": "model"})
    old.config.revision = "d" * 40
    old.environment.git_commit = "c" * 40
    assert upgrade.load_runs(dump_runs([old]))[0].command_gaps == gaps


@pytest.mark.parametrize(("threads", "is_said"), [(1, True), (4, False)])
def test_a_baseline_whose_threads_did_not_bind_blas_is_pointed_out(threads, is_said):
    old = made_up(settings={"target": "t.py"}, config={"threads": threads}, environment={"cpu_cores": 4})
    pair = *upgrade.load_runs(dump_runs([old])), made_up("new", environment={"threads.blas": 1})
    assert any("did not bind BLAS" in note for note in comparison_notes(comparison.compare_runs(*pair))) == is_said


def test_a_run_from_before_full_names_keeps_the_name_that_its_user_gave_it():
    runs = read_result_file(PROJECT / "tests/stored/074bc61/custom.json")[:2]
    generated = runs[0].name
    runs[1].name = "mine"
    names = names_apart(upgrade.load_runs(dump_runs(runs)), ())
    assert names[0] != generated and names[1] == "mine"


@pytest.mark.parametrize(
    ("default", "texts"),
    [
        ({}, []),
        ({"needs_same_output": True}, ["the baseline's output"]),
        ({"default": [Limit.parse("perplexity=2%")]}, ["perplexity=2%"]),
        ({"default": [Limit.parse("a>=0.99"), Limit.parse("b>=0.95")]}, ["a>=0.99", "b>=0.95"]),
    ],
)
def test_the_limits_of_tune_are_stored_as_texts(default, texts):
    run = made_up(tuned=TuningRecord("latency_ms", TuningLimits([Limit.parse("accuracy>=0.8")], **default), "best"))
    stored = json.loads(text := dump_runs([run]))["runs"][0]["tuned"]
    assert (stored["limits"], stored["has_default_limit"]) == (["accuracy>=0.8", *texts], bool(default))
    assert load_runs(text)[0].tuned == run.tuned
    if len(texts) < 2:  # older files have at most one default limit, and no count
        assert load_runs(text.replace("default_limit_count", "unknown"))[0].tuned == run.tuned
    with pytest.raises(ValueError, match=r"runs\[0\].tuned.limits: expected"):
        load_runs(text.replace("accuracy>=0.8", "accuracy"))


def test_a_case_that_was_never_reached_is_stored_with_its_mark():
    run = made_up()
    run.cases = [CaseResult("later"), CaseResult("broken", "failed", "a reason")]
    (stored,) = json.loads(text := dump_runs([run]))["runs"]
    assert stored["cases"][0]["reason"] == "the run ended before this case was measured"
    assert [(case.reached, case.reason) for case in load_runs(text)[0].cases] == [(False, None), (True, "a reason")]


@pytest.mark.parametrize("name", ["inference", "forward", "duplex", "microbench"])
def test_a_comparison_redrawn_at_another_confidence_is_the_one_made_at_it(name, monkeypatch):
    pair = upgrade.read_runs(PROJECT / f"tests/stored/6cfb2d2/{name}.json")[:2]
    criteria = ComparisonCriteria(0.02, 0.6, None, 0.5)
    expected, plain = comparison.compare_by(*pair, criteria), comparison.compare_runs(*pair)
    monkeypatch.delattr(comparison, "compare_by")
    redrawn = plain.under(criteria)
    assert (redrawn.rows, redrawn.means) == (expected.rows, expected.means) != (plain.rows, plain.means)
