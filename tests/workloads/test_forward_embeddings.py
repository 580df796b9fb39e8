"""Embeddings are compared input by input, and an output that depends on its batch is noted."""

import numpy as np
import pytest
import torch
from support import made_up

from benchtrack.analysis.race import Race
from benchtrack.results.result import Output
from benchtrack.spec.gate import Gate
from benchtrack.spec.workload import ComparisonCriteria
from benchtrack.workloads.forward.batch_dependence import batch_dependence_note
from benchtrack.workloads.forward.output_check import check_outputs
from benchtrack.workloads.forward.outputs import OutputRecorder

pytestmark = pytest.mark.slow


def random_vectors(count, width=384, seed=0):
    return np.random.default_rng(seed).normal(size=(count, width))


def run_of(vectors, name="none", dtype="float32", embeds=True, ms=10):
    """Returns a run whose model gave these vectors, in batches of 8 with the last one filled up."""
    run = made_up(name, ms)
    run.workload = "forward"
    run.config |= {"dtype": dtype, "device": "cpu", "quality_inputs": len(vectors), "inputs_sha256": "a", "quant": name}
    recorder = OutputRecorder(None, embeds)
    for start in range(0, len(vectors), 8):
        batch = vectors.take(range(start, start + 8), axis=0, mode="wrap")
        recorder.add(torch.from_numpy(batch), {}, 8, len(vectors) - start)
    run.outputs = recorder.by_name(run.cases[0].name)
    return run


def rows_of(baseline, candidate):
    return {
        row.metric.name: row for row in check_outputs(baseline, candidate, ComparisonCriteria(0.02, 0.95, None)).rows
    }


def nearest(vectors):
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return (unit @ unit.T - 2 * np.eye(len(unit))).argmax(axis=1)


@pytest.mark.parametrize(("width", "precision"), [(384, 1e-4), (4096, 1e-4), (30_522, 2e-3)])
def test_the_figures_are_those_of_the_whole_vectors(width, precision):
    old = random_vectors(52, width)
    new = 3 * (old + random_vectors(52, width, seed=1) * np.linspace(0, 0.3, 52)[:, None])
    rows = rows_of(run_of(old), run_of(new, "int8"))
    cosines = torch.cosine_similarity(torch.from_numpy(old), torch.from_numpy(new))
    assert rows["output_cosine_min"].candidate == pytest.approx(cosines.min().item(), abs=precision)
    assert rows["output_cosine_min"].verdict == rows["neighbor_agreement"].verdict == "worse"
    if width <= 4096:
        assert rows["neighbor_agreement"].candidate == pytest.approx((nearest(old) == nearest(new)).mean())


def test_one_damaged_input_is_worse_though_all_together_are_within_the_tolerance():
    old = random_vectors(256)
    new = old.copy()
    new[7] += 0.5 * random_vectors(1, seed=1)[0]
    rows = rows_of(run_of(old), run_of(new, "half", "bfloat16"))
    assert (rows["output_cosine"].verdict, rows["output_cosine_min"].verdict) == ("same", "worse")


def test_rounding_and_ties_change_no_neighbor_and_copies_do_not_count():
    old = np.eye(6)  # each is as near to all others
    rows = rows_of(run_of(old), run_of(old + 1e-6 * random_vectors(6, 6), "compiled"))
    assert (rows["neighbor_agreement"].candidate, rows["output_cosine_min"].verdict) == (1, "same")

    old, new = random_vectors(20), random_vectors(20, seed=1)
    doubled = rows_of(run_of(np.tile(old, (2, 1))), run_of(np.tile(new, (2, 1)), "other"))
    assert doubled["neighbor_agreement"].candidate == (nearest(old) == nearest(new)).mean() < 0.5


def test_a_vector_of_zeros_agrees_only_with_another():
    with_zeros = random_vectors(5) * np.arange(5)[:, None]
    assert rows_of(run_of(with_zeros), run_of(with_zeros))["output_cosine_min"].candidate == 1
    assert rows_of(run_of(random_vectors(5)), run_of(with_zeros))["output_cosine_min"].candidate == 0


def test_a_figure_that_would_mean_nothing_is_absent():
    vectors = random_vectors(5)
    usual = {"output_error", "output_cosine"}
    assert rows_of(run_of(vectors[:2]), run_of(vectors[:2])).keys() == {*usual, "output_cosine_min"}
    assert rows_of(run_of(vectors, embeds=False), run_of(vectors)).keys() == usual  # as with an older run
    assert rows_of(run_of(vectors[:, :1]), run_of(vectors[:, :1])).keys() == usual  # a reranker's scores
    damaged = run_of(vectors)
    damaged.outputs[f"embeddings/{damaged.cases[0].name}"] = Output("AAAA")
    assert rows_of(run_of(vectors), damaged).keys() == usual
    of_one_photo = run_of(vectors)
    del of_one_photo.config["inputs_sha256"]
    assert rows_of(of_one_photo, of_one_photo).keys() == {*usual, "output_cosine_min"}


def test_tune_holds_embeddings_to_their_worst_input():
    old = random_vectors(52)
    new = old.copy()
    new[:13] += 0.25 * random_vectors(13, seed=1)
    runs = [run_of(old), run_of(new, "int8", ms=2), run_of(1.1 * old, "scaled", ms=5)]
    for position, run in enumerate(runs):
        run.position = position
    assert rows_of(*runs[:2])["output_cosine"].candidate > 0.99
    race = Race(Gate(), "latency_ms")
    race.look(runs)
    assert race.limits.default_texts == ["output_cosine_min>=0.99", "neighbor_agreement>=0.95"]
    assert race.fails_on_quality(1) and race.leader == 2


def test_a_scale_for_the_whole_batch_is_noted_and_one_for_each_input_or_noise_is_not():
    inputs = torch.from_numpy(random_vectors(8, 32) * np.array([30, *[1] * 7])[:, None])

    def quantized(dims):
        def run(indices):
            step = inputs[indices].abs().amax(dims, keepdim=True) / 8
            return (inputs[indices] / step).round() * step

        return run

    def note(run, batch=range(8), embeds=True):
        return batch_dependence_note(run, batch, "float32", embeds)

    torch.manual_seed(0)
    assert "depends on what else is in the batch" in note(quantized((0, 1))) and "cosine" in note(quantized((0, 1)))
    assert "differs by" in note(quantized((0, 1)), embeds=False)
    assert note(quantized((1,))) is None and note(quantized((0, 1)), [3]) is None
    assert note(lambda indices: inputs[indices] + torch.randn(8, 32)) is None
    assert note(lambda indices: inputs[indices] * torch.nan) is None
