"""An adapter that needs peft's wrapper gives the tokens and outputs that peft gives, and not its base model's."""

import contextlib
import json
import shutil
from pathlib import Path

import generation_sessions
import peft
import pytest
import torch
import transformers
from exporting import write_unproven

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models.encoders import EncoderFolder
from benchtrack.models.forward_model import ForwardModel
from benchtrack.models.hub import find_checkpoint
from benchtrack.models.load_config import LoadConfig
from benchtrack.portable.encoder import results_in
from benchtrack.portable.predictor import load_predictor
from benchtrack.portable.transformers_replies import padded
from benchtrack.spec.errors import BadInput, Unsupported

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]

WIDTH = 32
NEW_TOKENS = 6
INVOCATION = [11, 12]
PROMPT = {"num_virtual_tokens": 3}
OPTIONS = {
    "PROMPT_TUNING": PROMPT,
    "P_TUNING": PROMPT | {"encoder_hidden_size": 8},
    "PREFIX_TUNING": PROMPT,
    "MULTITASK_PROMPT_TUNING": PROMPT,
    "CARTRIDGE": PROMPT,
    "CPT": {"cpt_token_ids": [5, 6, 7], "cpt_mask": [1, 1, 1], "cpt_tokens_type_mask": [1, 2, 4]},
    "XLORA": {"hidden_size": WIDTH},
    "ALORA": {"alora_invocation_tokens": INVOCATION},
}
FOR_ANY_MODEL = ["PROMPT_TUNING", "P_TUNING", "PREFIX_TUNING", "MULTITASK_PROMPT_TUNING", "POLY"]
TARGETS = {
    "llama": ["q_proj", "v_proj"],
    "t5": ["q", "v"],
    "bert": ["query", "value"],
    "classifier": ["q_proj", "v_proj"],
}
TASKS = {"llama": "CAUSAL_LM", "t5": "SEQ_2_SEQ_LM", "bert": "SEQ_CLS", "classifier": "SEQ_CLS"}
CLASSES = {
    "llama": transformers.LlamaForCausalLM,
    "t5": transformers.T5ForConditionalGeneration,
    "bert": transformers.BertForSequenceClassification,
    "classifier": transformers.LlamaForSequenceClassification,  # peft cannot put an X-LoRA on BERT or T5
}


@pytest.fixture(autouse=True)
def usual_logging(monkeypatch):
    """Preparing a model takes over the warnings of all loggers, which only a worker's process should suffer."""
    monkeypatch.setattr("benchtrack.instruments.runtimes.library_warnings.collect", lambda: None)


@pytest.fixture(autouse=True)
def one_thread():
    """On a busy machine, threads that wait for each other make these tiny models ten times slower."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.fixture(scope="module")
def bases(tmp_path_factory, tiny_model):
    """Their weights are large, so that the likeliest token depends on the whole prompt."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(tiny_model)
    vocabulary = {"vocab_size": len(tokenizer), "pad_token_id": 0, "eos_token_id": None}
    sizes = {"hidden_size": WIDTH, "intermediate_size": WIDTH, "num_hidden_layers": 2, "num_attention_heads": 2}
    sizes |= {"max_position_embeddings": 64, "initializer_range": 0.2}
    t5_sizes = {"d_model": WIDTH, "d_ff": WIDTH, "d_kv": 16, "num_layers": 2, "num_heads": 2, "initializer_factor": 2.0}
    configs = {
        "llama": transformers.LlamaConfig(**vocabulary, **sizes),
        "t5": transformers.T5Config(**vocabulary, **t5_sizes, decoder_start_token_id=0),
        "bert": transformers.BertConfig(**vocabulary, **sizes),
        "classifier": transformers.LlamaConfig(**vocabulary, **sizes),
    }
    folder = tmp_path_factory.mktemp("bases")
    transformers.set_seed(0)
    for name, config in configs.items():
        CLASSES[name](config).save_pretrained(folder / name)
        tokenizer.save_pretrained(folder / name)
    return folder


def load_base(base, method=None):
    model = CLASSES[base.name].from_pretrained(base)
    model.config.use_cache = method != "XLORA"
    return model


def save_adapter(base, method, folder="adapter", **options):
    """Saves an adapter whose weights are all far from their start, as after training."""
    config_class = peft.PEFT_TYPE_TO_CONFIG_MAPPING["LORA" if method == "ALORA" else method]
    options = {"task_type": TASKS[base.name]} | OPTIONS.get(method, {}) | options
    if "target_modules" in config_class.__dataclass_fields__:
        options.setdefault("target_modules", TARGETS[base.name])
    if method == "XLORA":
        options["adapters"] = {name: save_adapter(base, "LORA", f"expert{name}", task_type=None) for name in "01"}
    torch.manual_seed(len(folder) + ord(folder[-1]))
    adapted = peft.get_peft_model(load_base(base, method), config_class(**options))
    for name, weight in adapted.named_parameters():
        if weight.requires_grad and "modules_to_save" not in name:  # a changed head would hide an idle adapter
            weight.data += 0.5 * torch.randn_like(weight)
    adapted.save_pretrained(folder)
    return str(Path(folder).absolute())


def load_with_peft(base, method):
    return peft.PeftModel.from_pretrained(load_base(base, method), "adapter").eval()


def task_ids(method, inputs):
    has_tasks = method in ("POLY", "MULTITASK_PROMPT_TUNING")
    return {"task_ids": torch.zeros(len(inputs["input_ids"]), dtype=torch.long)} if has_tasks else {}


DEFAULTS = {"model": "adapter", "dtype": "float32", "device": "cpu", "threads": 1, "max_new_tokens": NEW_TOKENS}


def resolve(**options):
    return generation_sessions.resolve(**DEFAULTS | options)


def sample(**options):
    return generation_sessions.sample(**DEFAULTS | options)


def refusal(**options):
    ((status, reason),) = set(resolve(**options)[1].refused.values())
    assert status == "unsupported"
    return reason


def replies_of(model, inputs):
    return model.generate(**inputs, max_new_tokens=NEW_TOKENS, do_sample=False)[:, -NEW_TOKENS:].tolist()


@pytest.mark.parametrize(
    ("name", "method"),
    [("llama", method) for method in (*FOR_ANY_MODEL, "CARTRIDGE", "CPT", "ALORA", "XLORA")]
    + [("t5", method) for method in FOR_ANY_MODEL],
)
def test_inference_times_and_scores_what_peft_generates(bases, name, method):
    base = bases / name
    save_adapter(base, method)
    theirs = load_with_peft(base, method)
    session = sample(batch_sizes=2)
    prompts = session._batches[0].prompts
    inputs = padded(prompts, on_the_left=True)
    replies = session._generations[0].tokens
    assert replies == replies_of(theirs, inputs | task_ids(method, inputs))
    assert replies != replies_of(load_base(base), inputs)
    (logits,) = session.engine.logits(prompts[0] + replies[0], len(prompts[0]))
    if (name, method) == ("t5", "MULTITASK_PROMPT_TUNING"):  # only peft's forward pass gives the decoder a prompt too
        one = {"input_ids": torch.tensor(prompts[:1]), "labels": torch.tensor(replies[:1])}
        torch.testing.assert_close(logits, theirs(**one, **task_ids(method, one)).logits[0, -NEW_TOKENS:])
    else:
        assert logits.argmax(dim=-1).tolist() == replies[0]


@pytest.mark.parametrize(("name", "method"), [("bert", method) for method in FOR_ANY_MODEL] + [("classifier", "XLORA")])
def test_forward_gives_what_peft_does(bases, name, method):
    base = bases / name
    folder = save_adapter(base, method)
    inputs = padded([[5, 11, 12, 9, 30], [7, 11, 12]], on_the_left=False)
    expected = load_with_peft(base, method)(**inputs, **task_ids(method, inputs)).logits
    checkpoint = find_checkpoint(folder, None, contextlib.nullcontext, adapters=True)
    model = ForwardModel(EncoderFolder(checkpoint.folder, False, adapter=checkpoint.adapter), "text")
    model.load(LoadConfig(), Runtime())
    (ours,) = results_in(model.module(**inputs))
    torch.testing.assert_close(ours, expected)
    assert not torch.allclose(ours, load_base(base)(**inputs).logits, atol=1e-3)


@pytest.mark.parametrize("method", ["PROMPT_TUNING", "PREFIX_TUNING", "ALORA"])
def test_a_text_is_scored_with_the_adapter_and_each_token_by_those_before_it(bases, method):
    base = bases / "llama"
    save_adapter(base, method)
    tokens = [*INVOCATION, 30, 31, 32, 33]
    session = sample()
    (logits,) = session.engine.logits(tokens, 1)
    theirs = load_with_peft(base, method)
    for length in (2, 5):
        inputs = {"input_ids": torch.tensor([tokens[:length]])}
        torch.testing.assert_close(logits[length - 1], theirs(**inputs).logits[0, -1], atol=1e-4, rtol=1e-4)
        assert not torch.allclose(logits[length - 1], load_base(base)(**inputs).logits[0, -1], atol=1e-2)


@pytest.mark.parametrize("method", ["PROMPT_TUNING", "PREFIX_TUNING", "ALORA", "XLORA"])
def test_padded_prompts_and_the_loading_code_give_the_same_replies(bases, method):
    base = bases / "llama"
    tokenizer = transformers.AutoTokenizer.from_pretrained(base)
    invocation = tokenizer.encode(" and", add_special_tokens=False)
    save_adapter(base, method, **{"alora_invocation_tokens": invocation} if method == "ALORA" else {})
    Path("prompts.txt").write_text("The rain fell on the town and the river\nRain and snow\n")
    session = sample(prompts="prompts.txt", batch_sizes=2)
    inputs = padded(session._batches[0].prompts, on_the_left=True)
    exec(session.loading_code(), variables := {})
    assert session._generations[0].tokens == replies_of(variables["model"], inputs)
    assert session._generations[0].tokens != replies_of(load_base(base), inputs)


@pytest.mark.parametrize(("name", "method"), [("llama", "XLORA"), ("llama", "POLY"), ("t5", "PREFIX_TUNING")])
def test_an_export_has_the_adapter_in_effect_without_its_original_files(bases, name, method):
    shutil.copytree(bases / name, Path("trained", name))
    adapter = save_adapter(Path("trained", name).absolute(), method)
    Path("prompts.txt").write_text("The rain fell on the town and the river\n")
    session = sample(prompts="prompts.txt")
    write_unproven("inference", "written", **DEFAULTS, prompts="prompts.txt")
    for folder in ["trained", adapter, *Path().glob("expert*")]:
        shutil.rmtree(folder)
    predictor = load_predictor(Path("written").rename("moved"))
    replies = predictor.generate(session._batches[0].prompts, NEW_TOKENS, predictor.manifest.params)
    assert replies == session._generations[0].tokens
    assert not any("/pytest-" in file.read_text() for file in Path("moved").rglob("*.json"))
    assert sample(model="moved/model", prompts="prompts.txt")._generations[0].tokens == replies


def test_an_alora_is_not_measured_on_prompts_that_do_not_activate_it(bases):
    save_adapter(bases / "llama", "ALORA")
    assert "it takes 2 tokens to activate" in refusal(context_lengths=1)
    Path("prompts.txt").write_text("The rain fell\n")
    with pytest.raises(BadInput, match="line 1: it lacks the tokens that activate the model's aLoRA"):
        resolve(prompts="prompts.txt")
    save_adapter(bases / "t5", "ALORA")
    assert "only with the task_type CAUSAL_LM" in refusal()


@pytest.mark.parametrize(("method", "option"), [("POLY", "n_tasks"), ("MULTITASK_PROMPT_TUNING", "num_tasks")])
def test_one_of_several_tasks_is_not_guessed(bases, method, option):
    save_adapter(bases / "llama", method, **{option: 3})
    assert "its adapter has 3 tasks" in refusal()


def test_what_pefts_generate_cannot_do_is_refused(bases):
    save_adapter(bases / "llama", "PREFIX_TUNING")
    assert "use --cache dynamic" in refusal(cache="static")
    assert "several proposed tokens" in refusal(prompt_lookup=2)
    assert "limit of 61 positions" in refusal(context_lengths=57)
    assert resolve(compile=True)[1].settings["cache"] == "dynamic"
    with pytest.raises(Unsupported, match="the draft model cannot propose tokens"):
        sample(model=bases / "llama", draft_model="adapter")
    shutil.copytree(bases / "llama", "adapter", dirs_exist_ok=True)
    assert "a folder of their own" in refusal()


def test_an_xlora_finds_its_experts_where_they_have_moved(bases):
    save_adapter(bases / "llama", "XLORA")
    replies = sample()._generations[0].tokens
    shutil.move("expert0", "elsewhere")
    with pytest.raises(Unsupported, match=r"it mixes the LoRA .*expert0"):
        sample()
    shutil.move("elsewhere", "adapter/expert0")
    config = json.loads((file := Path("adapter/adapter_config.json")).read_text())
    file.write_text(
        json.dumps(config | {"adapters": dict(zip(("math", "code"), config["adapters"].values(), strict=True))})
    )
    assert sample()._generations[0].tokens == replies
