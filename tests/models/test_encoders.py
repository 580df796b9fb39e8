"""Each family of models gets the inputs, the head and the pooling that its own library gives it."""

import contextlib
import json
from pathlib import Path

import pytest
import torch
import transformers
from encoders import (
    CHAT,
    PAIRS,
    PHOTO,
    SIZES,
    TEXTS,
    bert_tokenizer,
    edit_json,
    load_base,
    save_adapter,
    save_bert,
    save_decoder,
    save_sentence_model,
    save_vit,
)
from PIL import Image

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models.encoders import EncoderFolder
from benchtrack.models.forward_model import ForwardModel
from benchtrack.models.hub import base_of_adapter, find_checkpoint
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.loading import ModelFolder, NoLanguageModelHead
from benchtrack.models.prepare import prepare_model
from benchtrack.portable.encoder import results_in
from benchtrack.protocol import RunMetadata
from benchtrack.spec.errors import BadInput, Unsupported
from benchtrack.spec.settings import Settings
from benchtrack.workloads.forward.cases import Dataset
from benchtrack.workloads.forward.feeds import feed_for
from benchtrack.workloads.forward.output_check import NOTHING
from benchtrack.workloads.forward.outputs import OutputRecorder
from benchtrack.workloads.forward.predictions import make_predictor

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("usual_logging")]


@pytest.fixture
def usual_logging(monkeypatch):
    """Preparing a model takes over the warnings of all loggers, which only a worker's process should suffer."""
    monkeypatch.setattr("benchtrack.instruments.runtimes.library_warnings.collect", lambda: None)


def open_folder(name):
    checkpoint = find_checkpoint(str(Path(name).absolute()), None, contextlib.nullcontext, adapters=True)
    return EncoderFolder(checkpoint.folder, False, adapter=checkpoint.adapter)


class Ours:
    """Runs one batch through a model as `forward` does."""

    def __init__(self, name, texts=TEXTS, size=None, dataset=None):
        dataset = dataset or Dataset("text", [[text] if isinstance(text, str) else list(text) for text in texts])
        self.model = ForwardModel(open_folder(name), dataset.kind)
        self.findings = RunMetadata()
        self.model.load(LoadConfig(), Runtime(), self.findings)
        self.feed = feed_for(self.model, dataset)
        self.indices = range(len(dataset.texts) or 2)
        self.size = size
        self.batch = self.feed.batch(self.indices, size)
        with torch.no_grad():
            self.output = self.model.module(**self.model.to_inputs(self.batch))
        self.result = results_in(self.output)[0]

    def predictions(self):
        if (predictor := make_predictor(self.model.folder, self.feed)) is None:
            return None
        recorder = OutputRecorder(predictor)
        asked = predictor.asked_tokens(self.batch, self.indices, self.size)
        recorder.add(self.output, self.batch, len(self.indices), len(self.indices), asked=asked)
        return recorder.by_name("case")["top1/case"].values


def assert_close(ours, theirs):
    torch.testing.assert_close(ours, torch.as_tensor(theirs), atol=1e-4, rtol=1e-4)


# sentence-transformers


def assert_embeds_as_its_library(name="saved", inputs=TEXTS):
    from sentence_transformers import SentenceTransformer

    theirs = SentenceTransformer(name, device="cpu").encode(inputs, convert_to_tensor=True)
    ours = Ours(name, inputs)
    assert_close(ours.result, theirs)
    assert ours.predictions() is None
    return ours


ALL_MODES = ("cls", "max", "mean", "mean_sqrt_len_tokens", "weightedmean", "lasttoken")


@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize("include_prompt", [True, False])
def test_every_pooling_with_a_default_prompt_and_padding_on_either_side(side, include_prompt):
    from sentence_transformers.sentence_transformer.modules import Pooling

    base = save_decoder("base", tokenizer_options={"padding_side": side})
    prompts = {"prompts": {"query": "find this: "}, "default_prompt_name": "query"}
    save_sentence_model(base, Pooling(64, ALL_MODES, include_prompt=include_prompt), **prompts)
    ours = assert_embeds_as_its_library()
    assert ours.batch["attention_mask"][0, 0] == (side == "right")


def test_dense_layers_norms_and_a_saved_width():
    from sentence_transformers.sentence_transformer import modules

    per_token = modules.Dense(64, 32, module_input_name="token_embeddings")
    dense = modules.Dense(32, 16, activation_function=torch.nn.GELU(), use_residual=True)
    (norm := modules.LayerNorm(16)).norm.weight.data.normal_()
    steps = per_token, modules.Pooling(32), modules.Dropout(), dense, norm, modules.Normalize()
    save_sentence_model(save_bert("base"), *steps, truncate_dim=8)
    assert assert_embeds_as_its_library().result.shape == (4, 8)


def test_the_settings_of_an_older_checkpoint():
    from sentence_transformers.sentence_transformer.modules import Pooling

    save_sentence_model(save_bert("base"), Pooling(64))
    edit_json("saved/tokenizer_config.json", model_max_length=6, do_lower_case=False)
    Path("saved/sentence_bert_config.json").unlink()
    Path("saved/sentence_roberta_config.json").write_text('{"max_seq_length": 12, "do_lower_case": true}')
    Path("saved/1_Pooling/config.json").write_text('{"word_embedding_dimension": 64, "pooling_mode_max_tokens": true}')
    assert assert_embeds_as_its_library().batch["input_ids"].shape == (4, 12)


def test_only_the_encoder_of_t5_embeds():
    from sentence_transformers.sentence_transformer.modules import Pooling

    config = transformers.T5Config(vocab_size=30522, d_model=16, d_ff=16, d_kv=8, num_layers=1, num_heads=2)
    transformers.T5Model(config).save_pretrained("base")
    bert_tokenizer().save_pretrained("base")
    save_sentence_model("base", Pooling(16))
    edit_json("saved/config.json", architectures=["T5Model"])
    assert_embeds_as_its_library()


def test_texts_go_through_a_chat_template_and_keep_its_ending_when_cut():
    from sentence_transformers.sentence_transformer.modules import Pooling

    base = save_decoder("base", tokenizer_options={"chat_template": CHAT, "model_max_length": 18})
    save_sentence_model(base, Pooling(64, "lasttoken"), prompts={"query": "find"}, default_prompt_name="query")
    ours = assert_embeds_as_its_library()
    assert ours.feed.preprocessor.tokenizer.decode(ours.batch["input_ids"][1]).endswith("the answer is")


def test_an_image_model_is_pooled_too():
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import Pooling

    save_sentence_model(save_vit("base"), Pooling(64))
    ours = Ours("saved", dataset=Dataset("image", files=[PHOTO, PHOTO]))
    assert_close(ours.result, SentenceTransformer("saved", device="cpu").encode([Image.open(PHOTO)] * 2))


def test_a_sparse_encoder_keeps_its_masked_token_head():
    from sentence_transformers import SparseEncoder

    (theirs := SparseEncoder(save_bert("base", "BertForMaskedLM"), device="cpu")).save("saved", create_model_card=False)
    assert_close(Ours("saved").result, theirs.encode(TEXTS, convert_to_sparse_tensor=False))


@pytest.mark.parametrize("head", ["classifier", "language model"])
def test_a_cross_encoder_gives_its_librarys_scores(head):
    from sentence_transformers import CrossEncoder

    if head == "classifier":
        base = save_bert("base", "BertForSequenceClassification", num_labels=1)
    else:
        base = save_decoder("base", tokenizer_options={"chat_template": CHAT})
    theirs = CrossEncoder(base, device="cpu", prompts={"ask": "rank: "}, default_prompt_name="ask")
    theirs.save("saved", create_model_card=False)
    ours = Ours("saved", PAIRS)
    assert_close(ours.result.flatten(), theirs.predict(PAIRS, activation_fn=torch.nn.Identity()))
    assert ours.model.folder.scores_pairs and ours.predictions() is None


def test_a_pooled_model_compiles_to_one_graph():
    from sentence_transformers.sentence_transformer import modules

    save_sentence_model(save_bert("base"), modules.Pooling(64), modules.Normalize())
    ours = Ours("saved")
    compiled = torch.compile(ours.model.module, backend="eager", fullgraph=True)
    with torch.no_grad():
        assert_close(compiled(**ours.batch), ours.result)


def test_a_module_that_is_not_known_is_refused():
    from sentence_transformers.sentence_transformer import modules

    save_sentence_model(save_bert("base"), modules.CNN(64, 4), modules.Pooling(12))
    with pytest.raises(BadInput, match="its module CNN is not known"):
        open_folder("saved")


# Padding


@pytest.mark.parametrize("input_names", [["input_ids"], ["input_ids", "attention_mask"]])
@pytest.mark.parametrize("size", [None, 20])
def test_siglip_gets_all_its_positions_and_a_mask_only_if_its_tokenizer_makes_one(input_names, size):
    towers = {"text_config": SIZES | {"vocab_size": 30522}, "vision_config": SIZES | {"image_size": 16}}
    (model := transformers.SiglipModel(transformers.SiglipConfig(**towers)).eval()).save_pretrained("towers")
    bert_tokenizer().save_pretrained("towers")
    edit_json("towers/tokenizer_config.json", model_input_names=input_names)
    tokenizer = transformers.AutoTokenizer.from_pretrained("towers")
    inputs = tokenizer(TEXTS, padding="max_length", max_length=64, return_tensors="pt")
    assert_close(Ours("towers", size=size).result, model.get_text_features(**inputs).pooler_output)


@pytest.mark.parametrize(
    ("in_config", "in_tokenizer"), [(None, None), (None, "[PAD]"), (5, None), (5, "[PAD]")], ids=str
)
def test_a_decoder_classifies_a_padded_batch_as_it_does_each_text_alone(in_config, in_tokenizer):
    save_decoder("model", "LlamaForSequenceClassification", {"pad_token": in_tokenizer}, pad_token_id=in_config)
    model = transformers.AutoModelForSequenceClassification.from_pretrained("model")
    tokenizer = transformers.AutoTokenizer.from_pretrained("model")
    alone = [model(**tokenizer(text, return_tensors="pt")).logits for text in TEXTS]
    assert_close(Ours("model").result, torch.cat(alone))


def test_clap_repeats_a_short_clip_as_its_extractor_does():
    from benchtrack.workloads.forward.feeds import AudioFeed

    extractor = transformers.ClapFeatureExtractor(truncation="rand_trunc", max_length_s=1)
    clip = torch.randn(12_000).numpy()
    ours = AudioFeed(Dataset("audio"), extractor).preprocess([clip], None)
    assert_close(ours["input_features"], extractor([clip], sampling_rate=48_000, return_tensors="pt")["input_features"])


# What a prediction is


def same_groups(ours, theirs):
    """Tells whether two lists of predictions are equal at the same pairs of places."""
    return [[one == other for one in ours] for other in ours] == [[one == other for one in theirs] for other in theirs]


def test_the_prediction_of_a_multi_label_model_is_its_set_of_labels():
    save_bert("model", "BertForSequenceClassification", num_labels=6, problem_type="multi_label_classification")
    texts = [f"{text} {number}" for number in range(4) for text in TEXTS]
    scored = transformers.pipeline("text-classification", "model", device="cpu")(texts, top_k=None)
    label_sets = [{one["label"] for one in labels if one["score"] > 0.5} for labels in scored]
    assert same_groups(Ours("model", texts).predictions(), label_sets)
    assert not same_groups([labels[0]["label"] for labels in scored], label_sets)


@pytest.mark.parametrize("config", [{"num_labels": 1}, {"num_labels": 3, "problem_type": "regression"}])
def test_a_score_is_no_prediction(config):
    assert Ours(save_bert("model", "BertForSequenceClassification", **config)).predictions() is None


def test_a_token_classifier_predicts_its_pipelines_entities():
    save_bert("model", "BertForTokenClassification", id2label={0: "B-LOC", 1: "O", 2: "B-PER"})
    found = transformers.pipeline("token-classification", "model", device="cpu", ignore_labels=[])(TEXTS)
    numbers = {"B-LOC": 0, "O": NOTHING, "B-PER": 2}
    assert Ours("model").predictions() == [numbers[token["entity"]] for tokens in found for token in tokens]


@pytest.mark.parametrize("head", ["BertForMaskedLM", "BertForPreTraining"])
def test_a_masked_language_model_predicts_at_its_masks_and_gets_some_if_it_has_none(head):
    texts = ["The [MASK] rose all night, and the town woke to water in its streets.", "A dull film"]
    fill = transformers.pipeline("fill-mask", save_bert("model", head), device="cpu", top_k=1)
    expected = [fill(text)[0]["token"] for text in (texts[0], "A [MASK] film")]
    assert Ours("model", texts).predictions() == expected


def test_an_answer_is_the_likeliest_span_of_the_context():
    ours = Ours(save_bert("model", "BertForQuestionAnswering"), PAIRS)
    question_tokens = len(bert_tokenizer()(PAIRS[0][0])["input_ids"])
    for logits, mask, found in zip(ours.result, ours.batch["attention_mask"], ours.predictions(), strict=True):
        context = logits[question_tokens : mask.sum() - 1]
        spans = [(start, end) for start in range(len(context)) for end in range(start, len(context))]
        assert divmod(found, len(context)) == max(spans, key=lambda span: context[span[0], 0] + context[span[1], 1])


@pytest.mark.parametrize(
    "head", ["ElectraForPreTraining", "DetrForSegmentation", "Mask2FormerForUniversalSegmentation"]
)
def test_logits_that_are_no_classes_make_no_prediction(head):
    from benchtrack.models.heads import prediction_of

    assert prediction_of(getattr(transformers, head), transformers.BertConfig()) is None


# Adapters


def loaded_by_its_code(name):
    settings = {"model": name, "dtype": "float32", "quant": "none", "device": "cpu", "threads": torch.get_num_threads()}
    settings |= dict.fromkeys(("revision", "trust_remote_code", "compile"))
    exec(open_folder(name).loading_code(Settings(settings), []), variables := {})
    return variables["model"]


@pytest.mark.parametrize(
    ("base_head", "task", "auto_class", "method"),
    [
        ("BertForPreTraining", "SEQ_CLS", "AutoModelForSequenceClassification", "LoraConfig"),
        ("BertForSequenceClassification", "SEQ_CLS", "AutoModelForSequenceClassification", "IA3Config"),
        ("BertModel", "TOKEN_CLS", "AutoModelForTokenClassification", "LoraConfig"),
        ("BertForPreTraining", "FEATURE_EXTRACTION", "AutoModel", "LoraConfig"),
        ("BertModel", "SEQ_CLS", "AutoModelForSequenceClassification", "PromptEncoderConfig"),
        ("BertModel", "TOKEN_CLS", "AutoModelForTokenClassification", "PromptTuningConfig"),
        ("BertModel", "QUESTION_ANS", "AutoModelForQuestionAnswering", "LoraConfig"),
    ],
)
def test_an_adapter_brings_its_own_head(base_head, task, auto_class, method):
    import peft

    labels = {"num_labels": 5, "ignore_mismatched_sizes": True} if task.endswith("CLS") else {}
    options = {"num_virtual_tokens": 3} if method.startswith("Prompt") else {}
    base = load_base(auto_class, save_bert("base", base_head), **labels)
    theirs = save_adapter(base, getattr(peft, method)(task_type=task, **options))
    inputs = bert_tokenizer()(TEXTS, padding=True, return_tensors="pt")
    expected = results_in(theirs(**inputs))[0]
    assert_close(results_in(loaded_by_its_code("adapter")(**inputs))[0], expected)
    ours = Ours("adapter")
    assert_close(ours.result, expected[:, 3:] if options and expected.ndim == 3 else expected)
    assert ours.findings.notes == []


def test_a_classifier_on_a_language_model_has_its_added_tokens_and_the_labels_saved_beside_it():
    import peft

    tokenizer = transformers.AutoTokenizer.from_pretrained(save_decoder("base"))
    tokenizer.add_special_tokens({"pad_token": "<pad>"})
    labels = {"num_labels": 3, "problem_type": "multi_label_classification", "pad_token_id": tokenizer.pad_token_id}
    base = load_base("AutoModelForSequenceClassification", "base", num_labels=3)
    base.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    base.config.update(labels)
    theirs = save_adapter(base, peft.LoraConfig(task_type="SEQ_CLS"))
    tokenizer.save_pretrained("adapter")
    base.config.save_pretrained("adapter")
    ours = Ours("adapter")
    assert_close(ours.result, theirs(**tokenizer(TEXTS, padding=True, return_tensors="pt")).logits)
    assert ours.model.folder.prediction.name == "LABELS"
    with pytest.raises(NoLanguageModelHead, match="the forward workload"):
        ModelFolder("base", False, adapter="adapter")


@pytest.mark.parametrize(("added", "rows"), [([], 30522), (["<new>"], 30524)])
def test_the_embedding_grows_only_for_tokens_that_the_base_lacks(added, rows):
    import peft

    tokenizer = transformers.AutoTokenizer.from_pretrained(save_decoder("base"))
    tokenizer.add_tokens(["<image>"])  # Gemma 3 1B has such a token, without a row
    tokenizer.save_pretrained("base")
    save_adapter(load_base("AutoModelForCausalLM", "base"), peft.LoraConfig(task_type="CAUSAL_LM"))
    tokenizer.add_tokens(added)
    tokenizer.save_pretrained("adapter")
    for device in ("cpu", "meta"):
        model = prepare_model(ModelFolder("base", False, adapter="adapter"), LoadConfig(), Runtime(device)).model
        assert model.get_input_embeddings().num_embeddings == rows


@pytest.mark.parametrize(("written", "revision"), [("v2", "v2"), ("unsloth", None)])
def test_an_adapter_names_the_revision_of_its_base(written, revision):
    Path("adapter_config.json").write_text(json.dumps({"base_model_name_or_path": "org/base", "revision": written}))
    assert base_of_adapter(".") == ("org/base", revision)


def test_an_image_classifiers_adapter_names_its_class():
    import peft

    transformers.ViTModel.from_pretrained(save_vit("base")).save_pretrained("base")
    config = peft.LoraConfig(target_modules="all-linear", modules_to_save=["classifier"])
    theirs = save_adapter(load_base("AutoModelForImageClassification", "base", num_labels=3), config)
    ours = Ours("adapter", dataset=Dataset("image", sample_photo=PHOTO))
    assert_close(ours.result, theirs(**ours.batch).logits)


@pytest.mark.parametrize("base_head", ["BertModel", "BertForMaskedLM"])
def test_an_adapter_of_sentence_transformers_is_pooled(base_head):
    import peft
    from sentence_transformers import SentenceTransformer

    theirs = SentenceTransformer(str(Path(save_bert("base", base_head)).absolute()), device="cpu")
    theirs.add_adapter(peft.LoraConfig(r=4, task_type="FEATURE_EXTRACTION", init_lora_weights=False))
    theirs.save("saved", create_model_card=False)
    assert_embeds_as_its_library()


def test_a_weight_that_layers_share_is_not_missing_but_a_lost_one_is():
    import peft
    from safetensors.torch import load_file, save_file

    config = peft.VBLoRAConfig(task_type="SEQ_CLS", target_modules=["query", "value"], vector_length=8)
    theirs = save_adapter(load_base("AutoModelForSequenceClassification", save_bert("base")), config)
    ours = Ours("adapter")
    assert_close(ours.result, theirs(**ours.batch).logits)
    saved = load_file(file := "adapter/adapter_model.safetensors")
    save_file({name: tensor.clone() for name, tensor in saved.items() if "value.vblora_logits_A" not in name}, file)
    with pytest.raises(Unsupported, match=r"its file lacks .*value\.vblora_logits_A"):
        Ours("adapter")
