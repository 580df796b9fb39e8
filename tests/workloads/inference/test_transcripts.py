"""`inference --audio` with a folder of recordings and their transcripts."""

import json
import wave
from pathlib import Path

import numpy
import pytest
from support import ONCE, cases_of, write

from benchtrack.spec.errors import BadInput
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.duplex.media import CLIP
from benchtrack.workloads.inference import WORKLOAD
from benchtrack.workloads.inputs.audio import check_audio, open_audio

RATE = 16_000


def write_wav(name, samples):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    with wave.open(name, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((numpy.asarray(samples) * 32767).astype("<i2").tobytes())


def worker_of(**options):
    (variant,) = make_plan(WORKLOAD, options).variants
    return WORKLOAD.worker(variant.settings)


@pytest.mark.slow
def test_a_folder_is_timed_and_its_transcripts_give_the_word_error_rate(cli):
    speech = open_audio("--audio", str(CLIP), RATE, 30).samples
    write_wav("calls/a.wav", speech)
    write_wav("calls/long/b.wav", numpy.concatenate([speech, numpy.zeros(30 * RATE - len(speech)), speech]))
    said = "WHAT COLOR is the ball in this video is it moving"
    write(
        "calls/metadata.csv",
        f"file_name,sentence\na.wav,{said.replace('ball', 'big wall')}\nlong/b.wav,{said} {said}\n",
    )
    (run,) = cli.measure("inference", "--audio", "calls", "--dtype", "float32", *ONCE)

    words = len(said.split())
    scores = {one["place"]: (one["score"], one["weight"]) for one in run["scores"]["word_error_rate"]["examples"]}
    assert scores == {"a.wav": (2 / (words + 1), words + 1), "long/b.wav": (0, 2 * words)}
    assert run["metrics"]["word_error_rate"] == pytest.approx(2 / (3 * words + 1))
    assert cases_of(run)["audio"]["metrics"]["audio_s"] == pytest.approx(30 + 2 * len(speech) / RATE, abs=0.01)
    places = [reply["place"] for reply in json.loads(run["outputs"]["replies"]["values"])]
    assert places == ["a.wav from 0 s", "long/b.wav from 0 s", "long/b.wav from 30 s"]


def test_a_few_recordings_are_timed_and_all_are_scored():
    names = [f"{speaker}/{index}.wav" for speaker in ("ann", "bo") for index in range(8)]
    for name in names:
        write_wav(f"calls/{name}", [0])
    spec = worker_of(audio="calls")
    assert [recording.place for recording in spec.inputs.recordings] == names[1::2]
    assert not spec.examples  # a subfolder's name is no transcript

    write("calls/metadata.jsonl", "\n".join(json.dumps({"file_name": name, "said": "hello"}) for name in names))
    assert [example.place for example in worker_of(audio="calls", label_column="said").examples] == names


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"audio": "empty"}, "has no file that ends in"),
        ({"audio": "calls/a.wav", "label_column": "text"}, "give a folder"),
        ({"audio": "calls", "label_column": "text"}, "write a metadata.csv"),
        ({"audio": "calls", "label_column": "text", "score": "exact"}, "--score cannot go with --audio"),
        ({"audio": "calls/metadata.csv"}, "give its folder"),
    ],
    ids=range(5),
)
def test_what_cannot_be_scored_is_refused(options, cause):
    Path("empty").mkdir()
    write_wav("calls/a.wav", [0])
    if options["audio"].endswith(".csv"):
        write(options["audio"], "file_name,text\na.wav,hello\n")
    with pytest.raises(BadInput, match=cause):
        worker_of(**options)


def test_a_recording_is_checked_without_decoding_all_of_it():
    write_wav("three.wav", numpy.zeros(3 * RATE))
    write_wav("click.wav", numpy.zeros(100))
    write("text.wav", "no sound")
    check_audio("--audio", "three.wav", 3)
    for name, cause in [("three.wav", "limit of 2 s"), ("click.wav", "less than 0.1 s"), ("text.wav", "cannot decode")]:
        with pytest.raises(BadInput, match=cause):
            check_audio("--audio", name, 2)
