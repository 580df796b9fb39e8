"""The report and MLflow's pages in a real browser. BENCHTRACK_SCREENSHOTS names a folder for pictures of them."""

import contextlib
import itertools
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import psutil
import pytest
import scripted_bench
from report.test_commands import as_a_shell_reads
from report.test_diagnosis import COMMAND, profiled, quantized_pair
from report.test_document import tuned_answer
from report.test_model_card import facts_of, scored
from report.test_ranking import failing, slowed, variant
from report.test_reports import HOSTILE
from report.test_scores import judged, text_of, with_hostile_texts
from repos import begin, commit
from scripted_bench import Call
from support import BENCHTRACK, ONCE, SLEEPER, all_runs, have_ended, made_up, need, together, upload, write
from test_released import OPTIONS, STORED, unpack

from benchtrack.report.descriptions import describe
from benchtrack.report.model_card import model_card, registered_description
from benchtrack.report.version_tags import version_tags
from benchtrack.tracking.mlflow_env import borrowed_mlflow
from benchtrack.tracking.registry import NewVersion

pytestmark = pytest.mark.services

LONG_TEXT = "ranker@champion-" * 15
SET_LONG_TEXT = f"--set=text='{LONG_TEXT}'"


@pytest.fixture
def page():
    program = need(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as chromium:
        page = chromium.new_page(viewport={"width": 1280, "height": 900})
        page.set_default_timeout(90_000)
        page.route(lambda url: not url.startswith(("http://127.0.0.1:", "file:")), lambda route: route.abort())
        yield page


@contextlib.contextmanager
def served():
    """Gives the link to the list of runs."""
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*BENCHTRACK, "ui"], text=True, env=os.environ, **streams) as ui:
        try:
            assert "starting" in ui.stderr.readline()
            link = ui.stdout.readline().strip()
            assert link.startswith("http://127.0.0.1:")
            yield link
        finally:
            family = psutil.Process(ui.pid).children(recursive=True)
            ui.terminate()
    assert ui.returncode == 0 and have_ended(family)


def keep_picture(page, name):
    if folder := os.environ.get("BENCHTRACK_SCREENSHOTS"):
        page.screenshot(path=Path(folder, f"{name}.png"))


def is_on_screen(page, locator):
    box, size = locator.bounding_box(), page.viewport_size
    return box["x"] >= 0 and box["x"] + box["width"] <= size["width"] and box["y"] + box["height"] <= size["height"]


def assert_fits_every_width(page, name):
    for width in (1280, 725, 390):
        page.set_viewport_size({"width": width, "height": 900})
        keep_picture(page, f"{name}-{width}")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
        cut = """cells => cells.filter(
            one => one.getBoundingClientRect().right > innerWidth || one.scrollWidth > one.clientWidth + 1).length"""
        assert page.locator("table.ranking td:nth-child(-n+3)").evaluate_all(cut) == 0, name


def test_the_report_at_every_width(cli, store, page):
    names = ["none", HOSTILE, "int8_dynamic_activation_intx_weight-4-32-false", "int8wo", "fp6"]
    runs = [variant(name, 100 - 15 * index, 0.9 - 0.1 * index, 0.01, cases="ab") for index, name in enumerate(names)]
    failing(runs[4], "unsupported")
    slowed(runs[2], 0, 1.8)
    runs[3].cases[0].metrics["peak_memory_mib"], runs[3].cases[0].samples["peak_memory_mib"] = 20.0, [[20.0]] * 5
    for run in runs:
        run.environment |= {"torch": "2.13.0", "cpu_cores": 2}
    cli("compare", *upload(cli, *together(*runs)), "--limit", "accuracy>=0.65", "--output", "r.html", code=1)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(Path("r.html").absolute().as_uri())
    text = page.inner_text("body")
    assert "<img src=x" in text and len(requests) == 1 and page.locator("img").count() == 0
    order = [
        text.index(part)
        for part in ("fastest", "verdict", "FAILED", "Speed against accuracy", "torch 2.13.0", "samples")
    ]
    assert order == sorted(order)
    figures = page.locator("figure svg")
    assert figures.count() == 5  # the trade-off, the intervals of the three candidates that ran, and the samples
    assert {"gain in latency_ms", "accuracy>=0.65", "int8wo"} <= set(figures.first.locator("text").all_text_contents())
    assert figures.last.locator("use").count() >= 4 * 2 * 15  # a dot for each sample
    assert_fits_every_width(page, "report")


def test_the_roofline_and_the_page_of_one_run_at_every_width(cli, store, page):
    plain, quantized = quantized_pair(HOSTILE, cases=("ctx128-b1", "ctx512-b1"))
    run_ids = upload(cli, profiled(plain), quantized)
    cli("show", run_ids[0], "--output", "one.html")
    cli("compare", *run_ids, "--output", "both.html")
    for name, points in (("one", 4), ("both", 8)):
        page.goto(Path(f"{name}.html").absolute().as_uri())
        assert page.locator("img").count() == 0 and page.locator("h1").count() == 1
        assert is_on_screen(page, page.locator("pre").filter(has_text=COMMAND))
        roofline = page.get_by_role("img", name="Roofline")
        names = roofline.locator("text").filter(has_text=re.compile("decode|prefill"))
        boxes = sorted((one.bounding_box() for one in names.all()), key=lambda box: box["y"])
        frame = roofline.locator("svg").bounding_box()
        assert len(boxes) == points and all(box["x"] + box["width"] <= frame["x"] + frame["width"] for box in boxes)
        assert all(lower["y"] - upper["y"] > 0.8 * upper["height"] for upper, lower in itertools.pairwise(boxes))
        assert_fits_every_width(page, f"roofline-{name}")
        page.set_viewport_size({"width": 1280, "height": 900})


def test_the_changed_examples_at_every_width(page):
    page.goto(Path(write("r.html", text_of(judged(*with_hostile_texts()), "html"))).absolute().as_uri())
    table = page.locator("table.prose")
    assert "<img src=x" in table.inner_text() and table.locator("img, b").count() == 0
    table.scroll_into_view_if_needed()
    assert_fits_every_width(page, "changed")
    assert table.bounding_box()["width"] <= page.viewport_size["width"]  # both answers show on a phone


def script(at, ms=None, output=1.0, fails=False, stops=False, **unused):
    if fails:
        raise RuntimeError(f"cannot open /{'a-long-folder/' * 12}weights.bin or {'x' * 150}")
    if stops and at.round == 2:
        raise KeyboardInterrupt
    return Call(ms or float((at.folder / "ms").read_text()), output=output)


@pytest.fixture
def commands(cli, store, monkeypatch):
    """Runs a gate, a suite, a bisection and an interrupted run. Gives by name each one's run id and headline."""
    begin(monkeypatch)
    scripted_bench.install(monkeypatch, script)
    write(".gitignore", "*.html")
    commits = [commit(f"step {ms}: {HOSTILE}", {"ms": str(ms)}) for ms in (100, 101, 150, 151)]
    custom = "custom", "--target", "t.py", *ONCE[2:], SET_LONG_TEXT
    found = {}

    def keep(name, role, headline):
        runs = [run for run in all_runs(store) if run.data.tags["benchtrack.role"] == role]
        found[name] = runs[-1].info.run_id, headline

    variants = "--variant", "ms=100|ms=12;set.output=2.0|ms=140|fails=true"
    cli("run", *custom, *variants, "--rounds", 3, "--fail-on-regression", "--report", "gate.html", code=(1, 3))
    keep("gate", "parent", "fastest")
    for run in all_runs(store):
        if position := run.data.tags.get("benchtrack.position"):
            found[f"gate-{position}"] = run.info.run_id, run.info.run_name.split()[-1]
    cli("run", *custom, "--variant", "ms=100|ms=50;stops=true", "--rounds", 3, "--report", "stopped.html", code=130)
    keep("stopped", "parent", "did not finish")
    benchmark = f"{{workload: custom, target: t.py, rounds: 3, samples: 1, device: cpu, set: {{text: {LONG_TEXT}}}}}"
    write("suite.yaml", f"gate: {{fail_on_regression: true}}\nbenchmarks: [{benchmark}]")
    for ms, code in ((100, 0), (200, 1)):
        write("ms", str(ms))
        cli("suite", "suite.yaml", "--tag", "nightly", "--baseline", "nightly", code=code)
    keep("gated-suite", "suite", "2.00x slower")
    write("history.html", cli("history", "--format", "html").out)
    write("bisection.html", cli("bisect", commits[0], "main", *custom, "--format", "html").out)
    keep("bisection", "bisection", commits[2][:8])
    return found


def test_the_reports_of_other_commands_at_every_width(commands, page):
    for name in ("gate", "stopped", "bisection", "history"):
        page.goto(Path(f"{name}.html").absolute().as_uri())
        assert page.locator("img").count() == 0 and page.locator("h1").count() == 1
        assert_fits_every_width(page, f"report-{name}")
        if name != "history":
            assert SET_LONG_TEXT in as_a_shell_reads(page.locator("pre").last.inner_text())[0]


def test_the_pages_of_every_kind_of_run(cli, store, commands, page):
    earlier = {run.info.run_id for run in all_runs(store)}
    unpack(STORED / "074bc61", Path.cwd(), {})
    workloads = OPTIONS["074bc61"]
    cli("upload", *(f"{name}.json" for name in (*workloads, "nightly", "interrupted")))
    (failed,) = upload(cli, failing(made_up(HOSTILE, state="failed"), "oom"))
    target = write(f"{'a-long-folder/' * 8}t.py", SLEEPER)
    cli("run", "custom", "--target", target, "--set", "ms=30,11,20", "--tag", "base", "--rounds", 3, *ONCE[2:])
    runs = [run for run in all_runs(store) if run.info.run_id not in earlier]
    (new,) = (run.info.run_id for run in runs if run.info.run_name == "ms=11")
    cli("compare", new, "--log")

    def find(role, workload=None, position="1"):
        tags = {"benchtrack.role": role, "benchtrack.workload": workload}
        tags["benchtrack.position"] = position if role == "variant" else None
        return next(run.info.run_id for run in runs if all(run.data.tags.get(key) == tags[key] for key in tags))

    (interrupted,) = (run.info.run_id for run in runs if run.info.status == "KILLED")
    parents = {name: find("parent", name) for name in workloads}
    said = {name: cli("compare", parents[name], "--format", "json").json()["summary"] for name in workloads}
    expected = {f"{name}-parent": (parents[name], said[name]) for name in workloads}
    expected |= {name: (find("variant", name), " against ") for name in workloads}
    tuning = tuned_answer()
    tuning.loading_code = f"model = load({'a_long_argument=1, ' * 8})"
    tune_id = store.create_run(runs[0].info.experiment_id).info.run_id
    store.set_tag(tune_id, "mlflow.note.content", describe(tuning)[tuning.runs[0].invocation.id])
    expected |= commands | {
        "tune": (tune_id, "quick is the fastest"),
        "custom-parent": (store.get_run(new).data.tags["mlflow.parentRunId"], "ms=11"),
        "custom": (new, "ms=11 against ms=30"),
        "train_fit-baseline": (find("variant", "train_fit", "0"), "is the baseline: fits"),
        "duplex-baseline": (find("variant", "duplex", "0"), "real-time"),
        "suite": (find("suite"), "benchmarks run"),
        "interrupted": (interrupted, "interrupted"),
        "failed": (failed, "oom: the reason"),
    }
    with served() as link:
        page.goto(link)
        page.get_by_text("custom t.py: ms=30, ms=11, ms=20").first.wait_for()
        # Where MLflow opens its assistant, that takes a quarter of the page.
        for button in page.get_by_role("button", name="Close").all():
            button.click()
        keep_picture(page, "list")
        for name, (run_id, words) in expected.items():
            page.goto(link.replace("/runs?", f"/runs/{run_id}?"))
            page.get_by_text(run_id).first.wait_for()
            heading = page.locator("h3").filter(has_text=words).first
            heading.wait_for()
            keep_picture(page, name)
            if name.startswith("gate") and name not in ("gate-0", "gate-1"):
                assert is_on_screen(page, page.locator("li").filter(has_text=re.compile("gate failed|fails the")).first)
            assert is_on_screen(page, heading) and is_on_screen(page, page.get_by_text(run_id).first), name
            assert page.locator("img[src=x]").count() == 0
            if name in commands:
                for toggle in page.get_by_text("Show more").all():
                    toggle.click()
                keep_picture(page, f"{name}-whole")
                (command,) = as_a_shell_reads(page.locator("pre").filter(has_text="benchtrack").last.text_content())
                assert SET_LONG_TEXT in command, name
            if name == "duplex":
                indents = {len(cell) - len(cell.lstrip()) for cell in page.locator("td").all_text_contents()}
                assert {2, 4} <= indents

        experiment = runs[0].info.experiment_id
        compared = json.dumps([commands[name][0] for name in ("gate-1", "gate-2")])
        page.goto(f'{link.partition("#")[0]}#/compare-runs?runs={compared}&experiments=["{experiment}"]')
        page.locator(".plot-layout, .js-plotly-plot").first.wait_for()
        keep_picture(page, "compare")
        assert "latency_ms" in page.locator(".js-plotly-plot").first.text_content()
        for metric in ("output_error/default", "output_differs"):
            page.get_by_text(metric).first.wait_for(state="attached")

        (attached,) = store.list_artifacts(new, "reports")
        page.goto(link.replace("/runs?", f"/runs/{new}/artifacts/{attached.path}?"))
        assert "ms=11" in page.frame_locator("iframe").locator("h1").inner_text()
        keep_picture(page, "preview")


def test_the_registrys_pages(cli, store, page):
    runs = together(scored("none", ()), scored(f"int8 {HOSTILE}", range(3), ms=50))
    for run, run_id in zip(runs, upload(cli, *runs), strict=True):
        run.run_id = run_id
    facts = facts_of(*runs)
    write("best/README.md", model_card(facts))
    with borrowed_mlflow():
        tags = version_tags(facts.winner.answer, facts.winner.run)
        NewVersion(None, "ranker", runs[1]).register(Path("best"), registered_description(facts), tags)
    with served() as link:
        page.goto(f"{link.partition('#')[0]}#/models/ranker/versions/1")
        heading = page.locator("p").filter(has_text="2.00x faster").first
        heading.wait_for()
        for button in page.get_by_role("button", name="Close").all():
            button.click()
        keep_picture(page, "version")
        assert is_on_screen(page, heading) and page.locator("img[src=x]").count() == 0
        assert page.locator(f"a[href*='{runs[1].run_id}']").count()
        page.goto(f"{link.partition('#')[0]}#/models/ranker")
        page.get_by_text("benchtrack_answer").first.wait_for()
        keep_picture(page, "registered-model")
