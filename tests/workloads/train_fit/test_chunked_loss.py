"""--loss chunked gives the standard loss and its gradients, or is refused; and what the logits take."""

import contextlib

import pytest
import torch
import torch.nn.functional as F
from support import ONCE
from workloads.train_fit.in_process import llama_config, predict

from benchtrack.models.lora import add_lora
from benchtrack.models.quantize import apply_recipe
from benchtrack.protocol import RunMetadata
from benchtrack.spec.errors import Unsupported
from benchtrack.workloads.train_fit import chunked_loss
from benchtrack.workloads.train_fit.chunked_loss import chunking

slow = pytest.mark.slow
VOCABULARY = 96
SIZES = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
DECODER = SIZES | {"num_key_value_heads": 2, "head_dim": 32, "initializer_range": 0.3, "pad_token_id": 0}
SEQ2SEQ = {"d_model": 16, "decoder_start_token_id": 0}
MODELS = {
    "untied": ("LlamaForCausalLM", DECODER),
    "tied": ("LlamaForCausalLM", DECODER | {"tie_word_embeddings": True}),
    "soft-capped": ("Gemma2ForCausalLM", DECODER | {"final_logit_softcapping": 2.0}),
    "divided": ("GraniteForCausalLM", DECODER | {"logits_scaling": 4.0}),
    "multiplied": ("CohereForCausalLM", DECODER),
    "auxiliary loss": ("MixtralForCausalLM", DECODER | {"output_router_logits": True, "router_aux_loss_coef": 1.0}),
    "biased head": ("PhiForCausalLM", DECODER),
    "masked": ("BertForMaskedLM", SIZES),
    "not shifted": ("T5ForConditionalGeneration", SEQ2SEQ | {"d_ff": 16, "num_layers": 1}),
    "bias after the head": ("BartForConditionalGeneration", SEQ2SEQ | {"encoder_layers": 1, "decoder_layers": 1}),
}


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(chunked_loss, "CHUNK_TOKENS", 5)


def build(name):
    import transformers

    class_name, sizes = MODELS[name]
    model_class = getattr(transformers, class_name)
    torch.manual_seed(0)
    return model_class(model_class.config_class(vocab_size=VOCABULARY, **sizes)).train()


def assert_same(model, loss_of=None, tolerance=1e-5, autocast=False):
    tokens = torch.randint(3, VOCABULARY, (2, 12), generator=torch.Generator().manual_seed(0))
    labels = tokens.clone()
    labels[0, :7] = -100  # that is one whole chunk, and a part of the next
    found = []
    for context in (contextlib.nullcontext(), chunking(model)):
        model.zero_grad()
        torch.manual_seed(0)
        with torch.autocast("cpu", enabled=autocast), context:
            loss = loss_of(model(tokens), labels) if loss_of else model(input_ids=tokens, labels=labels).loss
        loss.backward()
        gradients = [weight.grad.flatten().float() for weight in model.parameters() if weight.grad is not None]
        found.append((loss.item(), torch.cat(gradients)))
    (standard_loss, standard), (loss, chunked) = found
    assert loss == pytest.approx(standard_loss, rel=max(1e-5, tolerance / 20))
    assert (chunked - standard).norm() < tolerance * standard.norm()


@slow
@pytest.mark.parametrize("name", MODELS)
def test_a_model_keeps_its_loss_and_gradients(name, small_chunks):
    assert_same(build(name))


@slow
def test_half_precision_keeps_them_within_its_rounding(small_chunks):
    assert_same(build("soft-capped"), tolerance=0.02, autocast=True)
    assert_same(build("untied").bfloat16(), tolerance=0.02)


@slow
@pytest.mark.parametrize("recipe", ["none", "4bit"])
def test_the_head_may_be_quantized_and_have_an_adapter(recipe, small_chunks):
    model = build("untied")
    apply_recipe(model, recipe, "none", "cpu", torch.float32)
    add_lora(model.train(), 4, "lm_head,q_proj", RunMetadata())
    assert_same(model)


class Bigram(torch.nn.Sequential):
    def __init__(self):
        super().__init__(torch.nn.Embedding(VOCABULARY, 8), torch.nn.Linear(8, VOCABULARY))

    def get_output_embeddings(self):
        return self[1]


def cross_entropy(logits, labels, **options):
    return F.cross_entropy(logits.reshape(-1, logits.size(-1)), labels.flatten(), **options)


@pytest.mark.parametrize(
    "loss_of",
    [
        lambda logits, labels: cross_entropy(logits[..., :-1, :].contiguous(), labels[:, 1:]),
        lambda logits, labels: cross_entropy(logits[:, 2:].float(), labels[:, 2:], reduction="sum"),
        lambda logits, labels: cross_entropy(logits, labels, reduction="none").square().mean(),
        lambda logits, labels: cross_entropy(logits, labels.clamp(min=0), label_smoothing=0.2, ignore_index=0),
        lambda logits, labels: cross_entropy(torch.linspace(0, 2, VOCABULARY) * (3 * logits.tanh() - 1), labels),
        lambda logits, labels: cross_entropy(torch.tensor(2.0) - logits / 2, labels),
        lambda logits, labels: torch.nn.CrossEntropyLoss()(logits.flatten(0, 1), labels.view(-1)),
    ],
)
def test_a_targets_own_loss_is_kept(loss_of, small_chunks):
    assert_same(Bigram(), loss_of)


@pytest.mark.parametrize(
    ("loss_of", "reason"),
    [
        (lambda logits, labels: cross_entropy(logits, labels) + logits.logsumexp(-1).mean(), "Tensor.logsumexp"),
        (lambda logits, labels: F.log_softmax(logits, -1), "log_softmax"),
        (lambda logits, labels: torch.cat([logits, logits]), "cat"),
        (lambda logits, labels: logits[..., :50], "a slice of the vocabulary"),
        (lambda logits, labels: logits[:, :, 1:], "a slice of the vocabulary"),
        (lambda logits, labels: logits[labels > 0], "no slice"),
        (lambda logits, labels: logits.view(-1, 48), "last axis"),
        (lambda logits, labels: logits * torch.ones(12, 1), "differs between tokens"),
        (lambda logits, labels: logits + logits * 2, "differs between tokens"),
        (lambda logits, labels: cross_entropy(logits, labels, weight=torch.ones(VOCABULARY)), "with weight"),
        (lambda logits, labels: F.cross_entropy(logits.flatten(0, 1), torch.ones(24, VOCABULARY)), "one label"),
        (lambda logits, labels: None, "found no cross-entropy"),
    ],
)
def test_what_needs_the_whole_logits_is_refused(loss_of, reason):
    model, tokens = Bigram(), torch.ones(2, 12, dtype=torch.long)
    with pytest.raises(Unsupported, match=reason), chunking(model):
        loss_of(model(tokens), tokens)
    assert torch.is_tensor(model(tokens))


def test_a_model_without_a_vocabulary_is_refused():
    with pytest.raises(Unsupported, match="needs a language model"), chunking(torch.nn.Linear(2, 2)):
        pass


@slow
@pytest.mark.parametrize("lora", [0, 4])
def test_the_logits_are_predicted_as_arithmetic_gives_them(lora):
    # As many tokens as the model is wide, so that the head's gradient has the logits' size.
    model = llama_config(vocab_size=50_000, hidden_size=1024, tie_word_embeddings=True)
    options = {"model": model, "seq_length": 512, "lora": lora, "dtype": "bfloat16", "capacity": "24GiB"}
    standard, chunked = (predict(**options, loss=loss).metrics for loss in ("standard", "chunked"))
    token_mib = 3 * 50_000 * 4 / 2**20  # the log-probabilities, their gradient, and the logits' gradient
    assert standard["predicted_loss_mib"] == pytest.approx(1024 * token_mib)
    assert chunked["predicted_loss_mib"] == pytest.approx(256 * token_mib)
    if lora:
        assert standard["predicted_peak_mib"] - chunked["predicted_peak_mib"] == pytest.approx(
            768 * token_mib, rel=0.02
        )


@slow
def test_a_chunked_loss_is_measured_as_predicted_with_the_same_losses(cli):
    model = llama_config(vocab_size=8000, hidden_size=64, intermediate_size=64)
    options = {"model": model, "seq_length": 512, "optimizer": "adamw_fused"}
    words = "--model", model, "--no-weights", "--seq-length", 512, "--optimizer", "adamw_fused"
    runs = cli.measure("train_fit", *words, "--loss", "standard,chunked", *ONCE)
    standard, chunked = (run["cases"][0]["metrics"] for run in runs)
    assert chunked["loss"] == pytest.approx(standard["loss"], rel=1e-5)
    assert chunked["tensor_peak_mib"] < standard["tensor_peak_mib"] / 2
    assert (runs[1]["config"]["optimizer"], chunked["optimizer_temporaries_mib"] < 0.01) == ("adamw_fused", True)
    predicted = predict(**options, loss="chunked").metrics
    assert predicted["predicted_peak_mib"] == pytest.approx(chunked["tensor_peak_mib"], rel=0.02)
    assert predicted["predicted_loss_mib"] == chunked["loss_mib"]
