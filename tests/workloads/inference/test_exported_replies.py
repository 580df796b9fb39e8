"""An exported transformers model holds what was measured, wherever it is moved, and gives the measured replies."""

import json
import shutil
from pathlib import Path

import mlflow
import peft
import pytest
import torch
import transformers
from ending_model import MAX_TOKENS, QUESTIONS, save_ending_model
from exporting import write_unproven
from generation_sessions import sample

from benchtrack.models.weights import layer_coverage
from benchtrack.portable.predictor import load_predictor
from benchtrack.workloads.duplex.media import CLIP
from benchtrack.workloads.inference import replies

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]

PROMPTS = ["The rain fell on the town and the river", "Rain and snow"]
OPTIONS = {"device": "cpu", "threads": 1, "dtype": "float32", "max_new_tokens": 6, "prompts": "prompts.txt"}
SHORT = {"max_new_tokens": 6}


@pytest.fixture(autouse=True)
def prompts_and_threads(in_own_folder, monkeypatch):
    monkeypatch.setattr("benchtrack.instruments.runtimes.library_warnings.collect", lambda: None)  # this is no worker
    Path("prompts.txt").write_text("\n".join(PROMPTS))
    threads = torch.get_num_threads()
    yield
    torch.set_num_threads(threads)  # which loading a folder sets


def measured_replies(**options):
    session = sample(**OPTIONS | options)
    return [reply.text for reply in replies.decode(session._replies(session._generations))]


def export(**options):
    """Returns the predictor of a folder that was moved after it was written."""
    write_unproven("inference", "written", **OPTIONS | options)
    shutil.move("written", "moved")
    for file in Path("moved").rglob("*"):
        assert not file.is_symlink() and file.suffix not in (".bin", ".pt", ".pkl")
        assert file.is_dir() or b"/pytest-" not in file.read_bytes(), file
    return load_predictor(Path("moved"))


@pytest.mark.parametrize(
    ("recipe", "applied_on_loading"),
    [
        ("int8wo", []),
        ("int8dq", []),
        ("float8wo", []),
        ("int8_dynamic_activation_intx_weight-4-32-false", []),
        ("4bit", []),
        ("8bit", []),
        ("int4wo-32", ["quant"]),  # torchao has no safetensors for its layout on a CPU
    ],
)
def test_a_recipe_is_saved_or_else_applied_on_loading(peaked_model, recipe, applied_on_loading):
    predictor = export(model=peaked_model, quant=recipe)
    assert predictor.manifest.applied_on_loading == applied_on_loading
    assert layer_coverage(predictor.model) == (14, 14)
    assert predictor.predict(PROMPTS, SHORT) == measured_replies(model=peaked_model, quant=recipe)
    by_itself = transformers.AutoModelForCausalLM.from_pretrained("moved/model")
    assert layer_coverage(by_itself).quantized == (0 if applied_on_loading else 14)


def test_weights_that_load_otherwise_than_they_were_saved_are_not_kept(peaked_model, monkeypatch):
    save = transformers.PreTrainedModel.save_pretrained

    def save_wrongly(model, folder):
        model.lm_head.weight.data[0, 0] += 1
        save(model, folder)

    monkeypatch.setattr(transformers.PreTrainedModel, "save_pretrained", save_wrongly)
    session = sample(**OPTIONS, model=peaked_model, quant="int8wo")
    assert session.export(Path("model").absolute()).saved.applied_on_loading == ["quant"]
    assert Path("model/model.safetensors").read_bytes() == (peaked_model / "model.safetensors").read_bytes()


def test_a_reply_ends_by_itself_in_a_batch_and_within_the_positions(peaked_model):
    model = save_ending_model(peaked_model, Path("ending").absolute())
    predictor = export(model=model.folder)
    for batch_size in (1, 3):
        written = predictor.predict(QUESTIONS, {"max_new_tokens": MAX_TOKENS, "batch_size": batch_size})
        assert [reply.strip() for reply in written] == model.replies
    assert predictor.manifest.params["max_new_tokens"] == 512
    assert predictor.reply_limit(250, predictor.manifest.params) == 6
    with pytest.raises(ValueError, match="leaves no room in the model's 256 positions"):
        predictor.predict("rain " * 300)
    with pytest.raises(ValueError, match="max_new_tokens should be at least 1"):
        predictor.predict("rain", {"max_new_tokens": 0})


def test_a_pickle_is_converted_and_its_sampling_settings_stay_out(peaked_model):
    shutil.copytree(peaked_model, "old", ignore=shutil.ignore_patterns("*.safetensors"))
    torch.save(transformers.AutoModelForCausalLM.from_pretrained(peaked_model).state_dict(), "old/pytorch_model.bin")
    Path("old/generation_config.json").write_text('{"do_sample": true, "temperature": 9.0, "repetition_penalty": 0.1}')
    predictor = export(model="old", dtype="bfloat16")
    assert predictor.predict(PROMPTS, SHORT) == measured_replies(model="old", dtype="bfloat16")
    assert transformers.AutoModelForCausalLM.from_pretrained("moved/model").dtype == torch.bfloat16


def test_a_variant_that_samples_does_so_by_default_and_follows_a_seed(peaked_model):
    predictor = export(model=peaked_model, temperature=5, top_p=0.9)
    seeded = predictor.predict(PROMPTS[:1], SHORT | {"seed": 0})
    assert seeded == measured_replies(model=peaked_model, temperature=5, top_p=0.9, seed=0)[:1]
    after_seed = predictor.predict(PROMPTS, SHORT)
    predictor.predict(PROMPTS[:1], SHORT | {"seed": 0})
    assert predictor.predict(PROMPTS, SHORT) != after_seed
    assert predictor.predict(PROMPTS, SHORT | {"temperature": 0}) == measured_replies(model=peaked_model)


@pytest.mark.parametrize("shares_tokenizer", [True, False])
def test_a_draft_goes_along_and_proposes(peaked_model, tiny_model, shares_tokenizer):
    shutil.copytree(peaked_model if shares_tokenizer else tiny_model, "small")
    if shares_tokenizer:  # as in a family whose larger models pad their embedding
        draft = transformers.AutoModelForCausalLM.from_pretrained(peaked_model)
        draft.resize_token_embeddings(draft.config.vocab_size + 64, mean_resizing=False)
        draft.save_pretrained("small")
    predictor = export(model=peaked_model, draft_model="small")
    shutil.rmtree("small")
    calls = []
    predictor.loaded["draft"].register_forward_hook(lambda *arguments: calls.append(1))
    assert predictor.predict(PROMPTS, SHORT | {"batch_size": 2}) == measured_replies(model=peaked_model)
    assert calls and ("draft_tokenizer" in predictor.loaded) != shares_tokenizer


def test_chats_keep_their_tools_through_mlflow(peaked_model):
    shutil.copytree(peaked_model, "caller")
    template = "{{ tools | tojson }}{% for one in messages %}{{ one.content }}{{ one.tool_calls }}{% endfor %}"
    Path("caller/chat_template.jinja").write_text(template)
    call = {"role": "assistant", "content": "", "tool_calls": [{"function": {"name": "f", "arguments": {"a": 1}}}]}
    messages = [{"role": "user", "content": "Rain?"}, call, {"role": "tool", "content": "yes"}]
    tools = [{"type": "function", "function": {"name": "f", "parameters": {"required": ["a"]}}}]
    chats = [{"messages": messages, "tools": tools}, {"messages": messages}, {"messages": messages[:1]}]
    Path("chats.jsonl").write_text("\n".join(map(json.dumps, chats)))
    export(model="caller", prompts="chats.jsonl")
    expected = measured_replies(model="caller", prompts="chats.jsonl")
    assert mlflow.pyfunc.load_model("moved").predict(chats, SHORT) == expected
    assert len(set(expected)) == 3


@pytest.mark.parametrize("base", ["plain", "beside", "with more tokens", "packed", "int8wo"])
def test_a_lora_lies_beside_its_base_where_transformers_loads_it(peaked_model, base):
    packing = transformers.BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_quant_type="nf4")
    packed = {"quantization_config": packing, "device_map": "cpu"} if base == "packed" else {}
    shutil.copytree(peaked_model, "base")
    transformers.AutoModelForCausalLM.from_pretrained(peaked_model, **packed).save_pretrained("base")
    model = transformers.AutoModelForCausalLM.from_pretrained(Path("base").absolute(), device_map="cpu")
    if base == "with more tokens":
        model.resize_token_embeddings(model.config.vocab_size + 8, mean_resizing=False)
    name = "base" if base == "beside" else "lora"
    config = peft.LoraConfig(r=4, lora_alpha=16, target_modules=["q_proj", "v_proj"], init_lora_weights=False)
    peft.get_peft_model(model, config).save_pretrained(name, safe_serialization=base != "plain")
    options = {"model": name, "quant": "int8wo" if base == "int8wo" else "none"}
    expected = measured_replies(**options)
    assert expected != measured_replies(model=peaked_model)
    predictor = export(**options)
    shutil.rmtree("base")
    assert predictor.predict(PROMPTS, SHORT) == expected
    assert not predictor.manifest.applied_on_loading and "peft==" in Path("moved/requirements.txt").read_text()
    by_itself = transformers.AutoModelForCausalLM.from_pretrained("moved/model", device_map="cpu")
    tokens = torch.tensor([[5, 6, 7]])
    assert torch.equal(by_itself(tokens).logits, predictor.model(tokens).logits)


def test_whisper_transcribes_a_files_bytes():
    write_unproven("inference", "best", audio=CLIP, dtype="float32", quant="int8wo", device="cpu", threads=1)
    model = mlflow.pyfunc.load_model("best")
    (transcript,) = model.predict([Path(CLIP).read_bytes()])
    assert "color is the ball" in transcript and "<|" not in transcript
    with pytest.raises(ValueError, match="cannot decode an input"):
        model.predict([b"no sound"])
