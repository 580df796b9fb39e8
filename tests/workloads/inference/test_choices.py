"""Examples with choices are scored by likelihood, and every engine ranks them as plain transformers code does."""

import json
import math
import shutil
from functools import partial
from types import SimpleNamespace

import pytest
import torch
import transformers
from server_double import Behaviour, serving
from support import ONCE, real_server, write

from benchtrack.engines.http import Refused, Request
from benchtrack.engines.llama_api import LlamaApi
from benchtrack.engines.server_apis import find_api
from benchtrack.engines.transformers import scoring
from benchtrack.models.loading import ModelFolder
from benchtrack.protocol import RunMetadata
from benchtrack.results.result_file import read_result_file
from benchtrack.spec.errors import BadInput, Unsupported, WorkFailed
from benchtrack.spec.example import Example
from benchtrack.workloads.inference import choices, likelihood

pytestmark = pytest.mark.slow

# These are model-labelled. The models are random, so the tests rely only on their form.
QUESTIONS = [
    ("What falls from clouds?", ["rain", "sand", "light"], 0),
    ("Which is right? A. Ice is hot. B. Ice is cold.", ["A", "B", "C", "D"], 1),
    ("Where does a river end?", ["in the old town", "in the sea", "in the sky at night"], 1),
    ("Which is a drink?", ["café", "雨", "☂", "a stone"], 0),
    ("How many legs has a spider?", ["6", "8", "20"], 1),
    ("Is snow white?", ["No, it is not.", "Yes, it is so."], 1),
]


def example_of(prompt, options, label=0):
    return Example("line 7", {"prompt": prompt}, label, options)


@pytest.fixture(scope="module")
def tokenizer(peaked_model):
    return transformers.AutoTokenizer.from_pretrained(peaked_model)


@pytest.fixture(scope="module")
def model(peaked_model):
    return transformers.AutoModelForCausalLM.from_pretrained(peaked_model)


@torch.no_grad()
def likelihoods_by_loss(model, before, endings):
    """transformers' own loss gives the reference."""
    found = []
    for ending in endings:
        labels = torch.tensor([[-100] * len(before) + ending])
        found.append(-len(ending) * model(torch.tensor([before + ending]), labels=labels).loss.item())
    return found


@pytest.fixture(scope="module")
def expected(model, tokenizer):
    """Has the log-likelihoods of each question's choices."""
    found = []
    for prompt, options, _ in QUESTIONS:
        chat = [{"role": "user", "content": prompt}]
        before = tokenizer.encode(tokenizer.apply_chat_template(chat, tokenize=False, add_generation_prompt=True))
        found.append(likelihoods_by_loss(model, before, [tokenizer.encode(option) for option in options]))
    return found


def gaps(log_likelihoods):
    """What all choices begin with is not scored, so only these are defined."""
    return [value - log_likelihoods[0] for value in log_likelihoods]


def assert_ranks_as_expected(log_likelihoods, tokenizer, expected, tolerance):
    for (prompt, options, _), reference in zip(QUESTIONS, expected, strict=True):
        found = log_likelihoods(*choices.tokenize(tokenizer, example_of(prompt, options), False))
        assert gaps(found) == pytest.approx(gaps(reference), abs=tolerance), prompt


def from_logits_of(model, passes=None):
    def logits(tokens, start):
        if passes is not None:
            passes.append(tokens)
        yield scoring.logits(model, tokens, start, "cpu", [])

    return lambda sequences, start: likelihood.from_logits(logits, sequences, start, is_normalized=False)


def test_likelihoods_are_those_of_transformers_loss_and_letters_share_one_pass(model, tokenizer, expected):
    assert_ranks_as_expected(from_logits_of(model), tokenizer, expected, 1e-3)
    passes = []
    from_logits_of(model, passes)(*choices.tokenize(tokenizer, example_of(*QUESTIONS[1]), False))
    assert len(passes) == 1


@pytest.mark.parametrize(("prompt", "space"), [("Rain is", ""), ("Rain is ", ""), ("Rain is", " ")])
def test_without_a_template_one_space_joins_the_choice_and_belongs_to_its_token(peaked_model, model, prompt, space):
    bare = transformers.AutoTokenizer.from_pretrained(peaked_model)
    bare.chat_template = None
    tokenized = choices.tokenize(bare, example_of(prompt, [f"{space}water", f"{space}a small town"]), False)
    reference = likelihoods_by_loss(
        model, bare.encode("Rain is"), [bare.encode(" water"), bare.encode(" a small town")]
    )
    assert from_logits_of(model)(*tokenized) == pytest.approx(reference, abs=1e-3)


def test_an_encoder_reads_the_whole_prompt_and_nothing_of_the_choices(tokenizer):
    sizes = {"d_model": 16, "d_ff": 16, "d_kv": 8, "num_layers": 1, "num_heads": 2}
    transformers.set_seed(0)
    config = transformers.T5Config(vocab_size=len(tokenizer), decoder_start_token_id=0, **sizes)
    model = transformers.T5ForConditionalGeneration(config).eval()
    prompt, options, _ = QUESTIONS[2]
    chat = tokenizer.apply_chat_template(
        [{"role": "user", "content": prompt}], tokenize=False, add_generation_prompt=True
    )
    read = torch.tensor([tokenizer.encode(chat)])
    endings = [tokenizer.encode(option) for option in options]
    reference = [-len(ending) * model(read, labels=torch.tensor([ending])).loss.item() for ending in endings]
    tokenized = choices.tokenize(tokenizer, example_of(prompt, options), True)
    assert from_logits_of(model)(*tokenized) == pytest.approx(reference, abs=1e-3)


def test_an_engine_that_gives_too_few_logits_is_not_believed():
    with pytest.raises(WorkFailed, match="asked for the logits of 2 tokens, and the engine gave 1"):
        likelihood.from_logits(lambda tokens, start: iter([torch.zeros(5)]), [[1, 2, 3]], 1, is_normalized=False)


def session_with(tokenizer, log_likelihoods=None, gives_logits=True):
    engine = SimpleNamespace(
        is_server_client=False,
        gives_logits=lambda: gives_logits,
        finish_round=lambda: None,
        sequence_log_likelihoods=log_likelihoods,
    )
    return SimpleNamespace(
        engine=engine,
        findings=RunMetadata(),
        settings=SimpleNamespace(prompts="q.jsonl", engine="toy", compile=False),
        model=SimpleNamespace(is_encoder_decoder=False),
        load_tokenizer=lambda model: tokenizer,
    )


@pytest.mark.parametrize("damaged", [[math.nan, -1.0], [-1.0, math.nan], [-math.inf, -math.inf]])
def test_a_damaged_model_gets_no_credit_for_the_first_choice(tokenizer, damaged):
    session = session_with(tokenizer, lambda sequences, start: damaged)
    (record,) = choices.score_choices(session, [example_of("Rain?", ["yes", "no"])], lambda *shape: None)
    assert (record.score, record.label) == (0, "yes") and "not finite" in record.answer
    assert session.findings.notes == ["its likelihoods are not finite in 1 example, scored as wrong"]


def test_the_engine_gets_room_for_each_example_in_few_loads(tokenizer):
    rooms = []

    def log_likelihoods(sequences, start):
        assert max(map(len, sequences)) <= rooms[-1][1]
        return [-2.0, -1.0]

    examples = [example_of("a" + " a" * length, ["yes", "no"], ["yes", "no"]) for length in range(0, 900, 30)]
    records = choices.score_choices(
        session_with(tokenizer, log_likelihoods), examples, lambda *room: rooms.append(room)
    )
    assert {(record.score, record.label, record.answer) for record in records} == {(1, "yes | no", "no")}
    assert rooms == [(1, 256), (1, 512), (1, 1024)]


@pytest.fixture(scope="module")
def folder(peaked_model):
    return ModelFolder(str(peaked_model), False)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["rain"], "at least two different choices"),
        (["rain", "rain"], "at least two different choices"),
        (["rain", " "], "one of its choices is empty"),
        (["rain", "a" + " a" * 300], r"with its longest choice it has 3\d\d tokens, and the model's limit is 256"),
        (["rain\x04", "rain\x06"], "gives the same tokens for"),  # its vocabulary lacks these bytes
    ],
)
def test_choices_that_cannot_be_ranked_are_refused_with_their_place(tokenizer, folder, options, message):
    with pytest.raises(BadInput, match=f"q.jsonl, line 7: .*{message}"):
        choices.check_choices(session_with(tokenizer), [example_of("What falls?", options)], tokenizer, folder)


def test_an_engine_without_logits_is_refused_with_another_way(tokenizer, folder):
    with pytest.raises(BadInput, match="toy gives no logits; add --score"):
        choices.check_choices(session_with(tokenizer, None, False), [example_of(*QUESTIONS[0])], tokenizer, folder)


@pytest.mark.parametrize(("label", "is_noted"), [("10", True), ("1", False), ("2", False), (["10", "2"], False)])
def test_a_right_choice_that_begins_with_a_wrong_one_is_noted(tokenizer, folder, label, is_noted):
    session = session_with(tokenizer)
    choices.check_choices(session, [example_of("How many?", ["1", "10", "2"], label)], tokenizer, folder)
    assert (
        any("no model can get 1 example right, first at line 7" in note for note in session.findings.notes) == is_noted
    )


def write_questions():
    lines = [json.dumps({"prompt": prompt, "choices": options, "answer": at}) for prompt, options, at in QUESTIONS]
    return "--prompts", write("q.jsonl", "\n".join(lines)), "--label-column", "answer", "--max-new-tokens", 1


def test_every_engine_takes_the_likeliest_choice(cli, peaked_model, peaked_gguf, expected, monkeypatch):
    monkeypatch.setenv("BENCHTRACK_CACHE_DIR", str(peaked_model.parent / "cache"))
    with real_server(shutil.which("llama-server"), "--model", peaked_gguf, "--threads", 1) as url:
        api = LlamaApi(lambda path: Request(url + path, None, 60))
        assert_ranks_as_expected(api.log_likelihoods, api, expected, 0.2)  # its KV cache has 16 bits
        variants = "dtype=float32", "engine=onnxruntime", f"model={peaked_gguf}", f"model={url}/v1"
        cli.measure("inference", "--model", peaked_model, "--variant", "|".join(variants), *write_questions(), *ONCE)

    chosen = [options[own.index(max(own))] for (_, options, _), own in zip(QUESTIONS, expected, strict=True)]
    right = [options[at] for _, options, at in QUESTIONS]
    records = [(answer, label, float(answer == label)) for answer, label in zip(chosen, right, strict=True)]
    assert {score for _, _, score in records} == {0, 1}
    runs = read_result_file("out.json")
    assert len(runs) == len(variants)
    for run in runs:
        scores = run.scores["accuracy"]
        assert [(one.answer, one.label, one.score) for one in scores.examples] == records, run.name
        assert (scores.scorer, scores.examples[1].place) == ("likelihood", "line 2")


def test_a_server_without_likelihoods_is_refused_before_measuring(cli):
    with serving(Behaviour()) as url:
        refused = cli("run", "inference", "--model", url, *write_questions(), *ONCE, "--no-track", code=2)
    assert "does not tell the likelihood of a given reply, as llama-server and vLLM do; add --score" in refused.err


def vllm_endpoints(model, tokenizer, echoes=True):
    """These answer as vLLM's protocol says, from a real model."""

    def tokenize(body):
        if "messages" in body:
            text = tokenizer.apply_chat_template(body["messages"], tokenize=False, add_generation_prompt=True)
            return {"tokens": tokenizer.encode(text)}
        return {"tokens": tokenizer.encode(body["prompt"]), "max_model_len": 256}

    def complete(body):
        replies = []
        for index, tokens in enumerate(body["prompt"]):
            rows = model(torch.tensor([tokens])).logits[0].log_softmax(-1)
            echoed = [None, *rows[range(len(tokens) - 1), tokens[1:]].tolist()] if echoes and body["echo"] else []
            replies.append({"index": index, "logprobs": {"token_logprobs": [*echoed, rows[-1].max().item()]}})
        return {"choices": replies[::-1]}

    def detokenize(body):
        return {"prompt": tokenizer.decode(body["tokens"])}

    return {"/tokenize": tokenize, "/detokenize": detokenize, "/v1/completions": complete}


def client_of(endpoints):
    def answer(path, body=None):
        if path not in endpoints:
            raise Refused("the server answered 404 Not Found", 404)
        assert body["model"] == "served"
        return endpoints[path](body)

    return SimpleNamespace(model="served", request_at_root=lambda path: SimpleNamespace(json=partial(answer, path)))


def test_vllm_gives_likelihoods_by_echoing_the_prompt(model, tokenizer, expected):
    api = find_api(client_of(vllm_endpoints(model, tokenizer)))
    assert_ranks_as_expected(api.log_likelihoods, api, expected, 1e-3)
    assert api.context_length == 256


def test_a_server_that_ignores_echo_or_changes_its_template_is_not_believed(model, tokenizer):
    with pytest.raises(Unsupported, match="did not echo"):
        find_api(client_of(vllm_endpoints(model, tokenizer, echoes=False)))
    lossy = {"/detokenize": lambda body: {"prompt": tokenizer.decode(body["tokens"], skip_special_tokens=True)}}
    with pytest.raises(Unsupported, match="does not give back the text of its chat template"):
        find_api(client_of(vllm_endpoints(model, tokenizer) | lossy))
