"""Files of texts and prompts, pictures and sounds, as people save them."""

import json
from pathlib import Path

import numpy as np
import pytest
from encoders import save_tone
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support import write

from benchtrack.spec.errors import BadInput
from benchtrack.stats.intervals import share_bounds
from benchtrack.workloads.inputs import media, records
from benchtrack.workloads.inputs.audio import open_audio
from benchtrack.workloads.inputs.media import open_image


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("name", ["p.jsonl", "p.txt"])
def test_a_file_reads_alike_however_it_was_saved(name, encoding, ending):
    lines = ["", '{"prompt": "Déjà vu"}  ', " ", '{"messages": [{"role": "user", "content": "“Hi”"}]}', "", ""]
    Path(name).write_bytes(ending.join(lines).encode(encoding))
    assert records.read_records("--prompts", name, records.as_prompt) == [
        (2, {"prompt": "Déjà vu"}),
        (4, {"messages": [{"role": "user", "content": "“Hi”"}], "tools": None}),
    ]


@given(st.lists(st.text(min_size=1).filter(str.strip), min_size=1, max_size=5), st.booleans())
def test_any_text_survives_jsonl(texts, escapes):
    text = "\n".join(json.dumps({"text": one}, ensure_ascii=escapes) for one in texts)
    assert [found for _, (found,) in records.parse_records("", "f.jsonl", text, records.as_texts)] == texts


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"prompt": "cut', "it is not JSON"),
        ('{"question": "a"}', "has the keys question"),
        ('{"prompt": 3}', '"prompt" should be a text'),
        ('{"prompt": " "}', "not empty"),
        ('{"prompt": "\\ud800"}', "surrogate"),
        ('{"messages": []}', "not empty"),
        ('{"messages": [{"content": "a"}]}', '"role"'),
        ('{"messages": [{"role": "user", "content": [{"type": "image"}]}]}', "something else than text"),
        ("[" * 100_000, "nested too deeply"),
        ("a" * 4_000_001, "the limit is 4,000,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_named_by_its_number(line, cause):
    with pytest.raises(BadInput, match=f"f.jsonl, line 3: .*{cause}"):
        records.parse_records("--prompts", "f.jsonl", '{"prompt": "a"}\n\n' + line, records.as_prompt)


@pytest.mark.parametrize(
    ("text", "cause"), [(" \n\n", "is empty"), ("a\n" * 500_001, "500,000 lines")], ids=["empty", "long"]
)
def test_a_file_past_its_limits_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        records.parse_records("--inputs", "f.txt", text, records.as_texts)


def test_text_that_only_looks_like_json_stays_text_and_pairs_are_read():
    assert records.parse_records("", "f.txt", "{name} wrote\n42", records.as_texts) == [
        (1, ["{name} wrote"]),
        (2, ["42"]),
    ]
    for record in ({"text": "a", "text_pair": "b"}, {"query": "a", "document": "b"}, {"query": "a", "text": "b"}):
        assert records.as_texts(record) == ["a", "b"]
    joined = records.parse_records("", "f.txt", '["a", "b"]\n\ufeff["c", "d"]', records.as_texts)
    assert joined == [(1, ["a", "b"]), (2, ["c", "d"])]


@pytest.mark.parametrize(("name", "cause"), [("f.txt", "line 1: it is not JSON"), ("f.csv", "is a table")])
def test_what_is_not_plain_lines_is_never_taken_for_them(name, cause):
    with pytest.raises(BadInput, match=cause):
        records.parse_records("", name, '{"prompt": "a",}\n{"prompt": "b"}', records.as_prompt)


@given(st.integers(1, 3000), st.integers(1, 300))
def test_a_part_of_the_inputs_has_one_from_each_stretch(count, most):
    chosen = records.evenly_spread(range(count), most)
    assert len(chosen) == len(set(chosen)) == min(count, most)
    assert np.mean(chosen) == pytest.approx((count - 1) / 2, abs=1)


def test_the_interval_of_a_share_is_wilsons():
    from scipy.stats import binomtest

    for hits, count in ((0, 5), (61, 64), (64, 64), (200, 256)):
        expected = binomtest(hits, count).proportion_ci(method="wilson")
        assert share_bounds(hits / count, count) == pytest.approx(tuple(expected))


def test_a_folder_is_read_with_its_subfolders_and_without_hidden_files():
    for name in ("in/cats/a.JPG", "in/b.png", "in/._b.png", "in/__MACOSX/b.png", "in/.git/c.png", "in/labels.csv"):
        write(name, "")
    assert media.of_modality(media.files_under("in"), "image") == ["in/b.png", "in/cats/a.JPG"]


def test_a_picture_reads_alike_however_it_was_saved():
    gray = np.arange(48, dtype=np.uint8).reshape(6, 8) * 5
    Image.fromarray(gray).save("gray.png")
    Image.fromarray(gray.astype(np.uint16) * 256).save("deep.png")
    Image.fromarray(gray).convert("RGBA").save("alpha.png")
    (exif := Image.Exif())[274] = 6  # the camera was turned
    Image.fromarray(np.rot90(gray)).save("turned.png", exif=exif)
    for name in ("gray.png", "deep.png", "alpha.png", "turned.png"):
        assert (np.asarray(open_image("", name)) == gray[..., None]).all(), name


def test_a_sound_reads_alike_at_any_rate_and_is_cut_at_its_limit():
    save_tone("plain.wav", 1)
    save_tone("stereo.wav", 1, 44_100, 2)
    (plain, is_cut), (other, _) = (open_audio("", name, 16_000, 30) for name in ("plain.wav", "stereo.wav"))
    assert (len(plain), len(other), is_cut) == (16_000, 16_000, False) and abs(plain - other)[100:-100].max() < 0.01
    short, is_cut = open_audio("", "plain.wav", 16_000, 0.5)
    assert (len(short), is_cut) == (8000, True)
