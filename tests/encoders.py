"""Saves small models that do not generate, with random weights."""

import functools
import json
import wave
from pathlib import Path

import matplotlib
import numpy as np
import torch
import transformers

MINI_LM = "sentence-transformers/all-MiniLM-L6-v2"
SIZES = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
TEXTS = [
    "rain",
    "The river rose all night, and the town woke to water in its streets.",
    "A dull, slow film.",
    "Déjà vu",
]
PAIRS = [("Where did the water go?", text) for text in TEXTS]
CHAT = "{% for turn in messages %}{{ turn.role }} : {{ turn.content }} [SEP] {% endfor %}the answer is"
PHOTO = str(Path(matplotlib.get_data_path(), "sample_data", "grace_hopper.jpg"))


@functools.cache
def bert_tokenizer():
    return transformers.AutoTokenizer.from_pretrained(MINI_LM)


def save_bert(folder, head="BertModel", seed=0, **config):
    transformers.set_seed(seed)
    config = transformers.BertConfig(max_position_embeddings=96, initializer_range=0.2, **SIZES, **config)
    getattr(transformers, head)(config).save_pretrained(folder)
    bert_tokenizer().save_pretrained(folder)
    return folder


def save_vit(folder):
    config = transformers.ViTConfig(image_size=32, patch_size=8, num_labels=5, **SIZES)
    transformers.ViTForImageClassification(config).save_pretrained(folder)
    transformers.ViTImageProcessorPil(size={"height": 32, "width": 32}).save_pretrained(folder)
    return folder


def save_wav2vec2(folder):
    convolutions = {"conv_dim": (16, 16), "conv_stride": (20, 16), "conv_kernel": (20, 16), "layerdrop": 0}
    config = transformers.Wav2Vec2Config(num_conv_pos_embeddings=16, **convolutions, **SIZES)
    transformers.Wav2Vec2ForCTC(config).save_pretrained(folder)
    transformers.Wav2Vec2FeatureExtractor().save_pretrained(folder)
    return folder


def save_tone(path, seconds, rate=16_000, channels=1):
    tone = 8000 * np.sin(np.arange(round(seconds * rate)) * 2 * np.pi * 440 / rate)
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(tone.astype(np.int16).repeat(channels).tobytes())


@torch.no_grad()
def logits_of(folder, texts):
    model = transformers.AutoModelForSequenceClassification.from_pretrained(folder)
    return model(**transformers.AutoTokenizer.from_pretrained(folder)(texts, padding=True, return_tensors="pt")).logits


def save_decoder(folder, head="LlamaForCausalLM", tokenizer_options=None, **config):
    transformers.set_seed(0)
    config = transformers.LlamaConfig(vocab_size=30522, initializer_range=0.2, **SIZES, **config)
    getattr(transformers, head)(config).save_pretrained(folder)
    backend = bert_tokenizer().backend_tokenizer
    options = {"pad_token": "[PAD]", "eos_token": "[SEP]", "unk_token": "[UNK]"} | (tokenizer_options or {})
    transformers.TokenizersBackend(tokenizer_object=backend, **options).save_pretrained(folder)
    return folder


def edit_json(path, **changes):
    Path(path).write_text(json.dumps(json.loads(Path(path).read_text()) | changes))


def save_sentence_model(base, *steps, **options):
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import Transformer

    SentenceTransformer(modules=[Transformer(base), *steps], device="cpu", **options).save(
        "saved", create_model_card=False
    )


def save_adapter(model, config):
    """Saves an adapter whose weights are all far from their start, as after training."""
    import peft

    adapted = peft.get_peft_model(model, config)
    for weight in adapted.parameters():
        if weight.requires_grad:
            weight.data += 0.1 * torch.randn_like(weight)
    adapted.eval().save_pretrained("adapter")
    return adapted


def load_base(auto_class, folder, **options):
    return getattr(transformers, auto_class).from_pretrained(Path(folder).absolute(), **options)
