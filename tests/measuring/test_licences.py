"""The licences that go along with an export."""

import struct
from pathlib import Path

import huggingface_hub
import pytest
from encoders import MINI_LM
from support import write

from benchtrack.analysis.export import Licence
from benchtrack.measuring.exporting.licences import copy_licences, is_licence_file

BERT = "google-bert/bert-base-uncased"


def copied(*sources):
    folder = write("best/requirements.txt", "torch").parent
    found = copy_licences([str(Path(source).absolute()) for source in sources], "the source", folder)
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    assert files.pop("requirements.txt").read_text() == "torch"
    assert sorted(files) == sorted(file for licence in found for file in licence.files)
    assert not any(path.is_symlink() for path in files.values())
    return found, {name: path.read_text() for name, path in files.items()}


def test_licences_are_told_from_data_and_code():
    licences = "LICENSE", "licence.md", "LICENSE.txt", "LICENSE-APACHE", "LICENSE.MIT", "LICENSE-2.0.txt", "Notice"
    licences += "USE_POLICY.md", "MODEL_LICENSE", "Qwen License.pdf", "THIRD_PARTY_NOTICES.md", "LICENSES/MIT.txt"
    others = "license_plates.txt", "LICENSES.jsonl", "license.py", "README.md", "vocab.txt", "unnoticed.txt"
    others += "data/LICENSE", "LICENSES/../../x.txt", "/LICENSE"
    assert [name for name in licences + others if is_licence_file(name)] == list(licences)


def test_an_adapter_and_its_base_each_keep_their_own():
    write("tuned/LICENSE", "ours")
    write("tuned/prompts.txt", "private")
    write("base/LICENSE", "theirs")
    write("base/terms.md", "more terms")
    write("base/README.md", "---\nlicense: other\nlicense_name: base-1\nlicense_link: ./terms.md\n---\n# base")
    found, files = copied("tuned", "base")
    assert files == {"LICENSE": "ours", "licences/1-base/LICENSE": "theirs", "licences/1-base/terms.md": "more terms"}
    assert [(licence.source, licence.name) for licence in found] == [("the source", None), ("base", "base-1")]


@pytest.mark.parametrize(
    ("card", "name", "link"),
    [
        ("---\r\nlicense: mit\r\n---\r\n", "mit", None),
        ("---\nlicense: [mit, cc0-1.0]\n---", "mit, cc0-1.0", None),
        ("---\nlicense: x\nlicense_link: https://example.invalid/x\n---\n", "x", "https://example.invalid/x"),
        ("---\nlicense: x\nlicense_link: ../outside.txt\n---\n", "x", None),
        ("---\nlicense: [unclosed\n---\n", None, None),
        ("---\n- a list\n---\n", None, None),
        ("license: mit", None, None),
    ],
)
def test_a_licence_that_only_the_card_names(card, name, link):
    write("model/README.md", card)
    write("outside.txt", "private")
    assert copied("model") == ([Licence("the source", name, link, [], [])], {})


def test_a_link_out_of_the_model_and_a_name_of_the_export_are_left_out():
    write("model/README.md", "---\nlicense_link: requirements.txt\n---\n")
    write("model/requirements.txt", "other")
    Path("model/LICENSE").symlink_to(write("private", "private"))
    Path("model/COPYING").symlink_to("nowhere")
    Path("model/NOTICE").symlink_to(write("model/docs/text", "a notice"))
    (found,), files = copied("model")
    assert (files, found.left_out) == ({"NOTICE": "a notice"}, ["COPYING", "LICENSE", "requirements.txt"])


def test_a_model_of_mlflow_has_them_beside_its_weights_folder():
    for name, text in {"MLmodel": "", "LICENSE.txt": "terms", "model_card_data.yaml": "license: mit"}.items():
        write(f"logged/{name}", text)
    write("logged/model/config.json", "{}")
    write("project/LICENSE", "of the project, and not of the model")
    write("project/model/config.json", "{}")
    found, files = copied("logged/model", "project/model")
    assert (files, found[0].name) == ({"LICENSE.txt": "terms"}, "mit")


def test_a_gguf_file_names_its_own():
    def string(text):
        return struct.pack("<Q", len(text)) + text.encode()

    write("files/LICENSE", "terms")
    entry = string("general.license") + struct.pack("<I", 8) + string("mit")
    Path("files/a.gguf").write_bytes(b"GGUF" + struct.pack("<IQQ", 3, 0, 1) + entry + bytes(32))
    (found,), files = copied("files/a.gguf")
    assert (found.name, found.lay_beside_file, files) == ("mit", True, {"LICENSE": "terms"})


@pytest.mark.slow
def test_the_hub_is_asked_for_what_measuring_has_not_downloaded(capfd, tmp_path):
    configs = [huggingface_hub.hf_hub_download(name, "config.json", cache_dir=tmp_path) for name in (BERT, MINI_LM)]
    capfd.readouterr()
    (bert, mini), files = copied(*(Path(config).parent for config in configs))
    assert list(files) == ["LICENSE"] and "Apache License" in files["LICENSE"] and not bert.is_hub_unread
    assert (mini.source, mini.name, mini.card_url) == (MINI_LM, "apache-2.0", f"https://huggingface.co/{MINI_LM}")
    assert capfd.readouterr() == ("", "")


def test_without_the_hub_the_cache_is_taken_and_that_is_said(monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    (snapshot := Path("cache/models--team--model/snapshots", "a" * 40)).mkdir(parents=True)
    (snapshot / "LICENSE").symlink_to(write("cache/models--team--model/blobs/1234", "terms"))
    (found,), files = copied(snapshot)
    assert (found.source, found.is_hub_unread, files) == ("team/model", True, {"LICENSE": "terms"})
