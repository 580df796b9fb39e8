"""The typed fields of a run's config and environment."""

import pickle
from dataclasses import replace

import pytest
from support import made_up

from benchtrack.results.codec import dump_runs, load_runs
from benchtrack.results.params import Config, Environment


def test_fields_and_a_plugins_keys_are_one_mapping_in_a_file_a_message_and_a_copy():
    run = made_up(config={"device": "cpu", "of_a_plugin": [1]}, environment={"torch": "2.9"})
    run.config.dtype = "float32"
    run.environment.git_dirty = True
    (stored,) = load_runs(dump_runs([run]))
    for same in (stored, pickle.loads(pickle.dumps(run)), replace(run, config=dict(run.config))):
        assert same.config == {"device": "cpu", "of_a_plugin": [1], "dtype": "float32"}
        assert (same.config.device, same.config.revision) == ("cpu", None)
        assert same.environment.git_dirty and same.environment.version_of("torch") == "2.9"


def test_a_misspelt_field_raises():
    with pytest.raises(AttributeError, match="git_comit"):
        Environment(git_comit="abc")
    with pytest.raises(AttributeError, match="dtpye"):
        Config().dtpye = "float32"


def test_a_commit_that_an_edited_file_has_as_a_number_is_text():
    assert Environment({"git_commit": 1234567}).git_commit == "1234567"


def test_only_a_revision_that_can_be_fetched_again_is_remote():
    config = Config({"draft_revision": "d" * 40}, revision="folder-123")
    assert config.remote_revision() is None and Config().remote_revision() is None
    assert config.remote_revision("draft_revision") == "d" * 40
