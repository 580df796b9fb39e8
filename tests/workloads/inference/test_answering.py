"""Every engine answers the user's labelled examples up to a reply's natural end."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from ending_model import LENGTHS, MAX_TOKENS, save_ending_model
from server_double import Behaviour, serving
from shared_fork_server import patch_workers
from support import ONCE, need, real_server, runs_in, write

from benchtrack.engines.engine import Engine
from benchtrack.engines.openai_reply import Reply
from benchtrack.spec.errors import BadInput
from benchtrack.spec.example import Example
from benchtrack.spec.plan import make_plan
from benchtrack.spec.settings import Settings
from benchtrack.workloads.inference import WORKLOAD
from benchtrack.workloads.inference.answering import ReplyScoring
from benchtrack.workloads.inference.prompts import Vocabulary

slow = pytest.mark.slow

RECORD_LENGTHS = """
from benchtrack.workloads.inference.answering import ReplyScoring

read = ReplyScoring._read

def recording(scoring, question, row, end_tokens):
    with open(f"lengths-{scoring._engine.settings['engine']}", "a") as file:
        print(len(row), file=file)
    return read(scoring, question, row, end_tokens)

ReplyScoring._read = recording
"""


@pytest.fixture(scope="module")
def ending(peaked_model, tmp_path_factory):
    return save_ending_model(peaked_model, tmp_path_factory.mktemp("ending"))


def labelled(*records):
    return "--prompts", write("labelled.jsonl", "\n".join(map(json.dumps, records))), "--label-column", "answer"


def stored(run, field):
    return [example[field] for example in run["scores"]["accuracy"]["examples"]]


@slow
def test_every_engine_writes_the_same_replies_and_stops_at_their_end(cli, ending, monkeypatch):
    from gguf_files import save_gguf

    need(shutil.which("llama-server"), "llama.cpp")
    patch_workers(monkeypatch, RECORD_LENGTHS)
    gguf = save_gguf(ending.folder, "ending.gguf")
    with real_server("llama-server", "-m", gguf, "-t", 1, "-c", 256, "--offline") as url:
        variants = "--variant", f"dtype=float32|engine=onnxruntime|model={gguf}|model={url}"
        runs = cli.measure("inference", "--model", ending.folder, *variants, *ending.options(), *ONCE)
    assert len(runs) == 4
    for run in runs:
        ending.check(run)
    for engine in ("transformers", "onnxruntime", "llama.cpp"):
        made = sorted(map(int, Path(f"lengths-{engine}").read_text().split()))
        assert made == [min(length + 1, MAX_TOKENS) for length in LENGTHS], engine
    assert not any("quality is absent" in note for note in runs[-1]["notes"])


@slow
def test_a_padded_batch_gets_the_same_replies(cli, ending):
    options = "--model", ending.folder, "--dtype", "float32", "--cache", "static", "--batch-sizes", "3,4"
    ending.check(*cli.measure("inference", *options, *ending.options(), *ONCE))


@slow
def test_speculation_gets_the_same_replies(cli, ending):
    options = "--model", ending.folder, "--dtype", "float32", "--draft-model", ending.folder
    ending.check(*cli.measure("inference", *options, *ending.options(), *ONCE))


@slow
def test_an_example_that_cannot_be_scored_is_refused_although_it_is_not_timed(cli, tiny_model):
    good = [{"prompt": f"Add {number} and 1.", "answer": number + 1} for number in range(99)]
    for first, cause in [
        ({"prompt": "rain " * 200, "answer": 1}, "beyond the model's limit of 128 positions"),
        ({"prompt": "Rain?", "answer": "yes"}, "its label 'yes' has no number"),
    ]:
        options = "--model", tiny_model, *labelled(first, *good), "--score", "number", "--no-track"
        refusal = cli("run", "inference", *options, code=2).err
        assert "line 1: " in refusal and cause in refusal


@slow
def test_a_server_answers_all_examples_beyond_the_timed_length_and_a_rerun_does_the_same(cli):
    """Its context has no room for the default limit, and 40 tokens are more than are timed."""
    records = [{"prompt": f"Question {number}?", "answer": "rain" if number % 4 else "snow"} for number in range(40)]
    with serving(Behaviour(ends_after=40, context=200)) as url:
        options = "--model", url, *labelled(*records), "--max-new-tokens", 4, *ONCE
        (run,) = cli.measure("inference", *options)
        assert stored(run, "place") == [f"line {number}" for number in range(1, 41)]
        assert set(stored(run, "answer")) == {" ".join(["rain"] * 40)} and run["metrics"]["accuracy"] == 0
        assert "32 of the 40 prompts are timed, evenly spread" in run["notes"]
        assert any("30 of 40 examples has the label among other words" in note for note in run["notes"])
        options += "--baseline", "out.json", "--trust-stored-code"
        cli("run", "inference", *options, "--no-track", "--output", "again.json", code=(0, 1))
    assert [stored(again, "answer") for again in runs_in("again.json")] == [stored(run, "answer")] * 2


@slow
def test_a_function_that_fails_costs_only_the_accuracy(cli):
    judge = write("judge.py", "def judge(reply, label): return len(reply.split()) / label")
    records = {"prompt": "Rain?", "answer": 4}, {"prompt": "Snow?", "answer": 8}
    with serving(Behaviour(ends_after=2)) as two, serving(Behaviour(ends_after=6)) as six:
        options = "--model", f"{two},{six}", *labelled(*records), "--score", f"{judge}:judge"
        graded, failed = cli.measure("inference", *options, *ONCE, code=(0, 3))
    assert stored(graded, "score") == [0.5, 0.25]
    assert "accuracy" not in failed["metrics"] and failed["cases"][0]["status"] == "ok"
    assert any("line 1: judge.py:judge returned 1.5" in note for note in failed["notes"])


def test_options_that_cannot_score_are_refused():
    with pytest.raises(BadInput, match="add --prompts and --label-column"):
        make_plan(WORKLOAD, {"max_reply_tokens": 9})
    with pytest.raises(BadInput, match=r"^--score: a worker cannot import <lambda>"):
        make_plan(WORKLOAD, {"score": lambda reply, label: True})


class Letters:
    """In this tokenizer a character is a token."""

    chat_template = None

    def encode(self, text, add_special_tokens=True):
        return list(map(ord, text))

    def decode(self, tokens, skip_special_tokens=False):
        return "".join(map(chr, tokens))


class Scripted(Engine):
    """It has only what a plugin must have. Its reply is the script's, with $ for the end of text."""

    def __init__(self, script, positions=None, **settings):
        clock = SimpleNamespace(now=lambda: 0.0)
        self.notes, self.script, self.positions, self.asked, self.seeds = [], script, positions, [], []
        settings = Settings({"seed": 0, "score": None, "max_reply_tokens": 100} | settings)
        session = SimpleNamespace(engine=self, settings=settings, device=clock)
        session.findings = SimpleNamespace(note=self.notes.append)
        session.model = SimpleNamespace(is_encoder_decoder=False)
        session.load_vocabulary = lambda: Vocabulary(Letters(), [ord("$"), None])
        super().__init__(settings, session)

    def generate(self, prompts, new_tokens, on_tokens):
        self.asked.append(new_tokens)
        for position in range(len(prompts)):
            on_tokens(position, new_tokens)
        return [Letters().encode(self.script[Letters().decode(one)].ljust(200, "z")[:new_tokens]) for one in prompts]

    def generate_until_end(self, prompts, max_tokens, end_tokens, seed):
        self.seeds.append(seed)
        return super().generate_until_end(prompts, max_tokens, end_tokens, seed)

    def answers(self, label="yes", choices=(), batch_size=1):
        examples = [Example(prompt, {"prompt": prompt}, label, choices) for prompt in self.script]
        records = ReplyScoring(self.worker_session, batch_size, lambda *shape: None).score(examples)
        return {record.place: (record.answer, record.score) for record in records}


def test_a_plugins_engine_is_asked_for_more_only_until_its_reply_ends():
    engine = Scripted({"abc": "Yes$", "ab": "y" * 40 + "$", "a": ""})
    assert engine.answers() == {"abc": ("Yes", 1), "ab": ("y" * 40, 0), "a": ("z" * 100, 0)}
    assert engine.asked == [16, 16, 32, 64, 16, 32, 64, 100]
    assert len(engine.notes) == 1 and "1 of 3 examples did not end" in engine.notes[0]


def test_a_long_prompt_leaves_less_room_only_for_its_own_reply():
    engine = Scripted({"a": "y" * 20 + "$", "b" * 25: "y" * 20 + "$"}, positions=30)
    assert engine.answers(batch_size=2) == {"a": ("y" * 20, 0), "b" * 25: ("yyyy", 0)}


def test_reasoning_is_not_scored_even_where_the_template_opens_it():
    script = {"a": "<think>no</think>yes$", "b": "<think>yes ", "c<think>\n": "yes ", "d<think>\n": "no</think>yes$"}
    scores = {prompt[0]: score for prompt, (_, score) in Scripted(script, score="contains").answers().items()}
    assert scores == {"a": 1, "b": 0, "c": 0, "d": 1}


def test_with_a_scorer_the_label_of_choices_stands_for_its_text():
    engine = Scripted({"a": "Snow.$", "b": "1$"}, score="exact")
    assert engine.answers(label=1, choices=["rain", "snow"]) == {"a": ("Snow.", 1), "b": ("1", 0)}


def test_each_example_has_its_own_seed_wherever_it_stands_in_the_file():
    one, other, reseeded = Scripted({"a": "$", "b": "$"}), Scripted({"b": "$", "a": "$"}), Scripted({"a": "$"}, seed=1)
    for engine in (one, other, reseeded):
        engine.answers()
    assert one.seeds == other.seeds and len({*one.seeds, *reseeded.seeds}) == 3


def test_a_servers_tool_call_is_text_as_in_other_engines():
    reply = Reply()
    for function in ({"name": "weather", "arguments": ""}, {"arguments": '{"city": "Pa'}, {"arguments": 'ris"}'}):
        reply.add({"choices": [{"delta": {"tool_calls": [{"function": function}]}}]}, ms=1)
    assert reply.tool_calls.strip() == 'weather {"city": "Paris"}'
