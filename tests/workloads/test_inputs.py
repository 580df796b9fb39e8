"""Folders of images and audio, and their labels, as people save them."""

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
from benchtrack.workloads.inputs.folders import read_folder
from benchtrack.workloads.inputs.media import open_image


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


def folder_of(*names):
    for name in names:
        write(f"in/{name}", name)


def labels_in_folder(label_column=None, **options):
    found = read_folder("--inputs", "in", label_column, **options)
    return {example.place: example.label for example in found.examples}, list(found.notes)


@pytest.mark.parametrize("label_column", [None, "Label"])
def test_subfolders_name_the_classes(label_column):
    folder_of("test/cat/1.jpg", "test/dog/1.png", "loose.jpg", "test/dog/notes.txt")
    assert labels_in_folder(label_column) == (
        {"test/cat/1.jpg": "cat", "test/dog/1.png": "dog"},
        ["--inputs: 1 of 3 inputs has no label and is not scored (loose.jpg)"],
    )


def test_one_subfolder_is_no_class_and_a_speaker_is_no_transcript():
    folder_of("anna/1.wav")
    assert labels_in_folder() == ({}, [])
    folder_of("ben/1.wav")
    assert labels_in_folder(transcripts=True) == ({}, [])
    with pytest.raises(BadInput, match=r"has no labels; write a metadata\.csv with the columns file_name and mood"):
        labels_in_folder("mood")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("metadata.csv", "file_name,label\na/café.jpg,cat\nb/2.jpg,dog\n"),
        ("Metadata.CSV", "My pets\n\nLabel;File_Name\ncat;a\\cafe\u0301.jpg\ndog;./b/2.jpg\n"),
        ("metadata.jsonl", '{"file_name": "a/café.jpg", "label": "cat"}\n{"file_name": "b/2.jpg", "label": "dog"}'),
    ],
)
def test_a_metadata_file_comes_before_the_subfolders(name, text):
    folder_of("val/a/café.jpg", "val/b/2.jpg")
    write(f"in/val/{name}", text)
    assert labels_in_folder() == ({"val/a/café.jpg": "cat", "val/b/2.jpg": "dog"}, [])


def test_a_text_is_a_transcript_of_audio_and_no_label_of_an_image():
    folder_of("1.jpg")
    write("in/metadata.csv", "file_name,text\n1.jpg,a cat\n")
    assert labels_in_folder() == (
        {},
        ["--inputs: metadata.csv is not used; to score by one of 'text', give --label-column"],
    )
    folder_of("1.wav")
    write("in/metadata.csv", "file_name,label,text\n1.wav,anna,[1]\n")
    assert labels_in_folder(transcripts=True) == ({"1.wav": "[1]"}, [])
    assert "has both 'label' and 'text'" in labels_in_folder()[1][0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("file_name,label\n1.jpg,cat\n3.jpg,dog", "line 3: the folder has no image or audio file '3.jpg'"),
        ("file_name,label\n../outside.jpg,cat", "line 2: the folder has no image"),
        ("file_name,label\n1.jpg,cat\n1.jpg,dog", "line 3: '1.jpg' is listed twice"),
        ("filename,label\n1.jpg,cat", "did you mean 'filename'"),
    ],
)
def test_bad_metadata_stops_only_a_run_that_asks_for_scores(text, cause):
    folder_of("1.jpg", "../outside.jpg")
    write("in/metadata.csv", text)
    with pytest.raises(BadInput, match=cause):
        labels_in_folder("label")
    found, (note,) = labels_in_folder()
    assert not found and cause in note


def test_a_file_is_the_same_example_under_any_name_and_a_new_label_shows():
    write("in/cat/1.jpg", "one")
    write("in/cat/2.jpg", "two")
    write("copy/cat/renamed.jpg", "one")
    first, copy = (read_folder("--inputs", folder, "label") for folder in ("in", "copy"))
    assert first.examples[0].id == copy.examples[0].id != first.examples[1].id
    Path("in/cat").rename("in/dog")
    assert read_folder("--inputs", "in", "label").sha256 != first.sha256


def test_a_labelled_file_that_is_gone_is_named():
    folder_of("cat/1.jpg")
    Path("in/cat/2.jpg").symlink_to("nowhere")
    with pytest.raises(BadInput, match=r"cannot read in/cat/2\.jpg"):
        labels_in_folder("label")
