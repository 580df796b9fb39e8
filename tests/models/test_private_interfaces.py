"""What predictions assume of private parts of torch, transformers and bitsandbytes. A failure names what moved."""

import importlib
import inspect

import pytest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "path",
    [
        "torch._subclasses.fake_tensor:FakeTensorMode",
        "torch._subclasses.fake_tensor:FakeCopyMode",
        "torch._subclasses.fake_tensor:unset_fake_temporarily",
        "torch._C._profiler:_RecordFunctionFast",
        "torch.library:_scoped_library",
        "torch.utils._python_dispatch:_pop_mode_temporarily",
        "torch.testing._internal.distributed.fake_pg:FakeStore",
        "transformers.masking_utils:find_packed_sequence_indices",
        "transformers.masking_utils:_ignore_causal_mask_sdpa",
        "transformers.models.mamba.modeling_mamba:mamba_selective_scan",
        "transformers.models.qwen3_next.modeling_qwen3_next:torch_chunk_gated_delta_rule",
        "bitsandbytes.autograd._functions:MatMul8bitFp",
    ],
)
def test_it_is_where_we_look(path):
    module, _, name = path.partition(":")
    assert callable(getattr(importlib.import_module(module), name))


def test_transformers_tells_which_weights_it_keeps_in_float32():
    import torch
    import transformers

    with torch.device("meta"):
        model = transformers.T5Model(transformers.T5Config(num_layers=1))
    assert model._get_dtype_plan(torch.float16) == {"wo": torch.float32}


def test_the_operators_with_a_workspace_have_the_arguments_that_we_read():
    import bitsandbytes  # noqa: F401
    import torch

    def names(operator):
        return [argument.name for argument in getattr(torch.ops.bitsandbytes, operator).default._schema.arguments]

    assert names("gemm_4bit")[:3] == ["A", "B", "shapeB"] and names("int8_scaled_mm")[:2] == ["A", "B"]
    assert names("int8_scaled_mm")[5] == "dtype"
    assert names("optimizer_update_8bit_blockwise")[1] == "g"


def test_generate_looks_for_the_caches_that_we_do():
    from transformers.generation import utils

    from benchtrack.workloads.inference.fake_generation import CACHE_NAMES

    assert set(utils.ALL_CACHE_NAMES) - set(CACHE_NAMES) <= {"past_buckets_states"}  # Reformer's
    assert "_supports_logits_to_keep" in inspect.getsource(utils)


def test_fsdp_shards_among_fake_ranks_and_gathers_by_resizing_a_storage():
    import torch

    from benchtrack.instruments.memory.tensor_tally import TensorTally
    from benchtrack.models.skeletons import make_fake
    from benchtrack.models.training import Training
    from benchtrack.workloads.prediction.fake_tensors import new_mode
    from benchtrack.workloads.train_fit.parallel import Rank
    from benchtrack.workloads.train_fit.variants import TrainFitSettings

    rank, mode, tally = Rank(TrainFitSettings(parallel="fsdp", ranks=8, amp="none")), new_mode(), TensorTally("cpu")
    model = torch.nn.Sequential(*(torch.nn.Linear(512, 512, bias=False, device="meta") for _ in range(4)))
    make_fake(model, mode)
    with rank.among_fake_ranks(), mode:
        rank.wrap(Training(model, []))
        with torch.no_grad(), tally.following_resizes("gathered"), tally:
            model(torch.empty(1, 512))
    shard = model[0].weight._local_tensor
    assert (shard.shape, shard.fake_device.type) == ((64, 512), "cpu")
    assert tally.peak_of_mib("gathered") == 1  # of the four layers, one at a time
    assert not torch.distributed.is_initialized()
