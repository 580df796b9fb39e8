"""This tiny model ends some replies by itself, and transformers' own `generate` says what they are."""

import json
from pathlib import Path
from typing import NamedTuple

from support import write

QUESTIONS = [
    "Rain?",
    "Say why snow is so cold.",
    "Where does the river go?",
    "Why is the town so small in the morning?",
]
MAX_TOKENS = 20
LENGTHS = [2, 5, MAX_TOKENS, MAX_TOKENS]  # of the replies, without their end of text


class EndingModel(NamedTuple):
    folder: Path
    replies: list[str]

    def options(self):
        """Writes the questions, whose labels are the model's replies but for the third, and returns the options."""
        labels = [*self.replies[:2], "nowhere", self.replies[3]]
        records = [{"prompt": question, "answer": label} for question, label in zip(QUESTIONS, labels, strict=True)]
        file = write("questions.jsonl", "\n".join(map(json.dumps, records)))
        return "--prompts", file, "--label-column", "answer", "--max-new-tokens", 2, "--max-reply-tokens", MAX_TOKENS

    def check(self, run):
        examples = run["scores"]["accuracy"]["examples"]
        assert [example["answer"] for example in examples] == self.replies, run["name"]
        assert [example["score"] for example in examples] == [1, 1, 0, 1] and run["metrics"]["accuracy"] == 0.75
        assert sum("2 of 4 examples did not end within 20 tokens" in note for note in run["notes"]) == 1


def save_ending_model(peaked_model, folder):
    """The first reply ends with the tokenizer's end of text, and the second with another one of the checkpoint's."""
    import torch
    import transformers

    model = transformers.AutoModelForCausalLM.from_pretrained(peaked_model)
    tokenizer = transformers.AutoTokenizer.from_pretrained(peaked_model)

    def reply(question):
        chat = tokenizer.apply_chat_template([{"role": "user", "content": question}], add_generation_prompt=True)
        prompt = torch.tensor([chat["input_ids"]])
        output = model.generate(prompt, attention_mask=torch.ones_like(prompt), max_new_tokens=MAX_TOKENS)
        return output[0, prompt.shape[1] :].tolist()

    ends = [tokenizer.eos_token_id, tokenizer.convert_tokens_to_ids("<|endoftext|>")]
    for end, question, length in zip(ends, QUESTIONS, LENGTHS, strict=False):
        model.lm_head.weight.data[end] = 1.01 * model.lm_head.weight.data[reply(question)[length]]
    model.generation_config.eos_token_id = ends
    replies = [[token for token in reply(question) if token not in ends] for question in QUESTIONS]
    assert list(map(len, replies)) == LENGTHS
    for part in (model, tokenizer):
        part.save_pretrained(folder)
    return EndingModel(folder, [tokenizer.decode(tokens).strip() for tokens in replies])
