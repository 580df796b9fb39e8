"""Saves small models that do not generate, with random weights."""

import functools
import wave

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
