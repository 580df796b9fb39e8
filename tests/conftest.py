import gc
import os
import shutil
import signal
import sys
import tempfile

os.environ.update(MLFLOW_DISABLE_TELEMETRY="true", HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1")
os.environ.update(MLFLOW_LOGGING_LEVEL="CRITICAL")
# Several tests run at once, and threads that spin for a busy core are many times slower.
os.environ.update(OMP_NUM_THREADS="1", OMP_WAIT_POLICY="PASSIVE")
# Or each worker that compiles would first spend ten seconds on trying the processor's vector instructions.
os.environ.update(TORCHINDUCTOR_VEC_ISA_OK="1")
# On huge pages a large tensor is filled about six times as fast.
os.environ.update(THP_MEM_ALLOC_ENABLE="1")
for name in ("TRACKING_URI", "EXPERIMENT_NAME", "EXPERIMENT_ID", "RUN_ID"):
    os.environ.pop(f"MLFLOW_{name}", None)
# Collections are slow once torch, transformers and MLflow are imported.
gc.set_threshold(50_000)
# A shell's background job ignores Ctrl-C, and the processes that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

import pytest  # noqa: E402
from shared_fork_server import SharedForkServer  # noqa: E402
from support import VOCABULARY, Cli, MlflowServer, need, parts_of_characters, small_tokenizer  # noqa: E402

try:
    from hypothesis import settings
except ImportError:  # the CUDA tests run without it
    pass
else:
    settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
    settings.load_profile("quick")


_frozen_modules = 0


@pytest.fixture(autouse=True)
def with_libraries_frozen():
    """Hypothesis and the memory instruments collect garbage, and would look through all of torch and MLflow for it."""
    global _frozen_modules
    if len(sys.modules) > _frozen_modules + 200:
        gc.freeze()
        _frozen_modules = len(sys.modules)


@pytest.fixture(scope="session", autouse=True)
def without_waiting_for_the_disk():
    """A run syncs its file after each case, against a power cut. That wait would be a third of a scripted run."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", os.fstat)  # which refuses a closed file too
        yield


@pytest.fixture(scope="session", autouse=True)
def own_device_lock():
    """Tests that run side by side should not wait for each other."""
    with tempfile.TemporaryDirectory(prefix="bt-") as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("BENCHTRACK_LOCK_DIR", folder)
        yield


@pytest.fixture(scope="session", autouse=True)
def shared_compiler_cache(tmp_path_factory):
    """All test processes compile into one folder. Set BENCHTRACK_TESTS_COMPILER_CACHE to keep it between runs."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder = os.environ.get("BENCHTRACK_TESTS_COMPILER_CACHE") or str(shared / "compiler-cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TORCHINDUCTOR_CACHE_DIR", folder)
        yield


@pytest.fixture
def cold_compiler_cache(monkeypatch):
    """Each variant compiles into an empty folder of its own, as it does for users."""
    monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", "")


@pytest.fixture(scope="session")
def fork_server(own_device_lock, shared_compiler_cache):
    with SharedForkServer() as server:
        yield server


@pytest.fixture(autouse=True)
def with_shared_fork_server(fork_server):
    with pytest.MonkeyPatch.context() as patch:
        fork_server.lend(patch)
        yield


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BENCHTRACK_CACHE_DIR", str(tmp_path / "benchtrack-cache"))
    yield
    if mlflow := sys.modules.get("mlflow"):
        mlflow.set_tracking_uri(None)


@pytest.fixture
def one_profiler_round(monkeypatch):
    """The profiler's further rounds only time the operators again."""
    monkeypatch.setattr("benchtrack.runner.profiling._MIN_ROUNDS", 1)


@pytest.fixture
def unseen_disturbances(monkeypatch):
    """A run on a busy machine has no shares, and the other tests keep this one busy."""
    monkeypatch.setattr(
        "benchtrack.instruments.interference.counters.InterferenceCounters.cause", lambda *_, **__: None
    )


@pytest.fixture
def cli(capsys):
    return Cli(capsys)


@pytest.fixture(scope="session")
def quick_stores():
    from quick_stores import make_stores_quick

    make_stores_quick()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory, quick_stores):
    import mlflow

    path = tmp_path_factory.mktemp("empty") / "mlflow.db"
    mlflow.MlflowClient(f"sqlite:///{path}").search_experiments()
    return path


@pytest.fixture
def store(empty_database, tmp_path, monkeypatch):
    """A client of the SQLite store in this test's folder."""
    import mlflow

    shutil.copy(empty_database, tmp_path / "mlflow.db")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", uri := f"sqlite:///{tmp_path}/mlflow.db")
    return mlflow.MlflowClient(uri)


@pytest.fixture
def server(empty_database, tmp_path):
    (folder := tmp_path / "server").mkdir()
    shutil.copy(empty_database, folder / "mlflow.db")
    with MlflowServer(folder, f"sqlite:///{folder}/mlflow.db") as running:
        yield running


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """A Llama of two layers with a real tokenizer."""
    import transformers

    folder = tmp_path_factory.mktemp("tiny-llama")
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = transformers.LlamaConfig(vocab_size=VOCABULARY, max_position_embeddings=128, **sizes)
    transformers.set_seed(0)
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    small_tokenizer(VOCABULARY).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def peaked_model(tmp_path_factory):
    """A tiny Llama with clear favourites among the tokens, so that a wrong position or mask changes them."""
    import transformers

    folder = tmp_path_factory.mktemp("models") / "peaked"
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 2}
    ends = {"bos_token_id": 1, "eos_token_id": 2, "pad_token_id": 2}
    transformers.set_seed(0)
    tokenizer = small_tokenizer(8192)  # more than the likeliest 4,096 that llama-server is first asked for
    config = transformers.LlamaConfig(vocab_size=len(tokenizer), max_position_embeddings=256, **sizes, **ends)
    model = transformers.LlamaForCausalLM(config)
    for name, weight in model.named_parameters():
        if weight.ndim == 2:
            weight.data.normal_(std=0.7 if "lm_head" in name else 0.15)
    # llama-server's OpenAI interface fails on a reply that is no UTF-8.
    model.lm_head.weight.data[parts_of_characters(tokenizer)] = 0
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def peaked_gguf(peaked_model):
    need(shutil.which("llama-server"), "llama.cpp")
    from gguf_files import save_gguf

    return save_gguf(peaked_model, peaked_model.with_suffix(".gguf"))
