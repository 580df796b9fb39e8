"""What a user would write without a tool: python benchmarks/bare_forward.py MODEL BATCH

For each line of its input it times the forward pass for at least 20 ms, and answers with the milliseconds of one.
"""

import sys
import time

import torch
from transformers import AutoModel, AutoModelForImageClassification, AutoTokenizer

name, batch = sys.argv[1], int(sys.argv[2])
if "resnet" in name:
    model, pixels = AutoModelForImageClassification.from_pretrained(name), torch.randn(batch, 3, 224, 224)

    def forward() -> torch.Tensor:
        return model(pixel_values=pixels).logits
else:
    model, texts = AutoModel.from_pretrained(name), ["The rain fell on the town. " * 20] * batch
    inputs = AutoTokenizer.from_pretrained(name)(texts, truncation=True, max_length=64, return_tensors="pt")

    def forward() -> torch.Tensor:
        mask = inputs["attention_mask"][..., None]
        return torch.nn.functional.normalize((model(**inputs).last_hidden_state * mask).sum(1) / mask.sum(1))


with torch.no_grad():
    for _ in range(3):
        forward()
    for _ in sys.stdin:
        forward()  # the other process has had the caches
        calls, start = 0, time.perf_counter()
        while (elapsed := time.perf_counter() - start) < 0.02:
            forward()
            calls += 1
        print(1000 * elapsed / calls, flush=True)
