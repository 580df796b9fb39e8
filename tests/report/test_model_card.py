"""The README of an exported folder, and the description of its version."""

import os
from dataclasses import replace

import pytest
from scored_runs import answers, scored_run
from support import made_up, together

from benchtrack.analysis.answer import judge_runs
from benchtrack.analysis.export import ExportFacts, LibraryChange, Licence, Winner, WrittenFolder
from benchtrack.portable.manifest import Manifest
from benchtrack.report.export import export_section
from benchtrack.report.model_card import model_card, registered_description
from benchtrack.report.version_tags import version_tags
from benchtrack.spec.exported import Exported, SavedModel
from benchtrack.spec.naming import full_names, name_runs
from benchtrack.spec.settings import Settings
from benchtrack.workloads.registry import find_workload

PRIVATE = "private-text"


def facts_of(*runs, exported=-1, **fields):
    answer = judge_runs(together(*runs))
    manifest = Manifest("forward", "transformers", "text", "", settings={"quant": "int8"}, source="team/ranker")
    saved = SavedModel("", "", [], programs={"llama-server": "b1"})
    written = WrittenFolder(
        replace(manifest, applied_on_loading=["quant"]), Exported(saved, "text", [PRIVATE], True, ""), PRIVATE
    )
    return ExportFacts(Winner(runs[exported], answer), written, **fields)


def scored(name, wrong, **fields):
    scores = answers(200, wrong)
    for example in scores.examples:
        example.input = example.label = example.answer = example.place = PRIVATE
    return scored_run(name, scores, **fields)


def test_it_has_the_figures_with_intervals_the_hardware_and_the_run_and_nothing_private():
    environment = {"cpu_model": "a CPU", "host": PRIVATE, "git_commit": PRIVATE, "torch": "2.1"}
    config = {"device": "cpu", "revision": "c" * 40, "inputs": f"/{PRIVATE}"}
    winner = scored("int8", range(3), ms=50, run_id="b" * 32, environment=environment, config=config, notes=[PRIVATE])
    winner.command = f"benchtrack run --inputs /{PRIVATE}"
    changes = [LibraryChange("torch", "2.1", "2.2")]
    facts = facts_of(scored("none", ()), winner, library_changes=changes, missing_files=[f"/{PRIVATE}"])
    for text in (model_card(facts), registered_description(facts)):
        assert "int8 against none: 2.00x faster" in text[:120] and PRIVATE not in text
        expected = "2.00x faster [", "-1.5 points [", "3 of 200 lost", "peak_memory_mib", "95% intervals", "a CPU"
        expected += "b" * 32, "c" * 40, "quant=int8", "is exported with 2.2", "cannot be saved safely", "llama-server"
        assert [part for part in expected if part not in text] == []
    assert "one of the inputs that it was measured on" in model_card(facts)


@pytest.mark.parametrize(
    "variants",
    [
        [{"python": f"/{PRIVATE}/old/python"}, {"python": f"/opt/{PRIVATE}/python"}],
        [{"python": f"/{PRIVATE}/python"}, {}],
        [{"model": f"/{PRIVATE}/old/ranker"}, {"model": f"/{PRIVATE}/new/ranker"}],
        [{"model": f"{PRIVATE}/old/ranker"}, {"model": f"{PRIVATE}/new/ranker"}],
        [{"model": f"http://{PRIVATE}:8000/v1#ranker", "engine": "openai"}, {}],
    ],
)
def test_the_names_of_the_variants_bring_no_path_or_host(variants):
    workload = find_workload("inference")
    defaults = {option.name: option.default for option in workload.options} | {"model": "team/ranker"}
    settings = [Settings(defaults | variant) for variant in variants]
    for own in settings:
        if own["model"].startswith(PRIVATE):  # a name shows such a path from the working directory on
            own["model"] = os.path.abspath(own["model"])
    names = zip(name_runs(workload, settings, None)[1], full_names(workload, settings, None)[1], settings, strict=True)
    runs = [made_up(name, full_name=full_name, settings=dict(own)) for name, full_name, own in names]
    assert PRIVATE in runs[0].full_name
    facts = facts_of(*runs)
    text = model_card(facts)
    assert text.startswith("### team/ranker") and PRIVATE not in text
    tags = [version_tags(facts.winner.answer, run) for run in runs]
    assert "against" in tags[1]["answer"] and PRIVATE not in str(tags)


def test_a_baseline_and_a_lone_run_have_their_own_figures_without_the_cause_of_a_failure():
    alone = made_up("alone", cases=("a", "b"))
    alone.cases[1] = replace(alone.cases[1], status="failed", reason=PRIVATE, metrics={}, samples={})
    text = model_card(facts_of(alone))
    assert "it was measured alone" in text and "| b | failed |" in text and "±" in text and PRIVATE not in text
    assert "it was not recorded" in text and "against" not in text
    assert "it is the baseline of its run" in model_card(facts_of(made_up("none"), made_up("slow", 200), exported=0))


def test_the_commands_answer_tells_of_a_baseline_and_shows_the_chat_that_goes_along():
    facts = facts_of(made_up("none"), made_up("slow", 200), exported=0)
    chat = {"messages": [{"role": "system", "content": PRIVATE}]}
    written = replace(facts.written, manifest=replace(facts.written.manifest, input_kind="chat"), example=chat)
    lines = {fact.label: fact.text for fact in export_section(replace(facts, written=written), "best").facts}
    assert "it is the baseline" in lines["measured"] and PRIVATE in lines["example"]


def test_it_says_what_is_known_of_each_licence_as_plain_text():
    licences = [
        Licence("a", "<img src=x>", files=["LICENSE"]),
        Licence("b", "mit"),
        Licence("c"),
        Licence("d", is_hub_unread=True),
    ]
    lines = model_card(facts_of(made_up(), licences=licences)).splitlines()[-6:]
    assert lines[:3] == [
        "- **a** &#60;img src=x>; see LICENSE",
        "- **b** mit; it came with no licence file",
        "- **c** it came with no licence file, and names no licence",
    ]
    assert "no licence" not in lines[3] and "licence files of d may be missing" in lines[-1]


def test_a_description_fits_into_the_registry_with_any_number_of_cases():
    cases = [f"b{size}" for size in range(100)]
    facts = facts_of(made_up("none", cases=cases), made_up("int8", 50, cases=cases, run_id="b" * 32))
    text = registered_description(facts)
    assert len(text) <= 5000 and "2.00x faster" in text and "b" * 32 in text and "see README.md" in text
    assert "| b99 |" in model_card(facts)
