from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from benchtrack.models.points import NAMES, neighbours
from benchtrack.models.points.networks import build_network
from benchtrack.models.points.scenes import generate_scene, make_sample, read_scene
from benchtrack.spec.errors import BadInput

PARAMETERS = {
    "pointnet": (2_812_489, 0, 741_005),
    "pointnet++msg": (1_027_840, 1_980_672, 18_317),
    "pointnext-xl": (40_175_040, 1_396_480, 5_069),
    "pointvector-xl": (22_696_512, 1_396_480, 5_069),
}


@pytest.fixture(autouse=True)
def one_thread():
    """The other core runs other tests."""
    torch.set_num_threads(1)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_parameter_counts(name):
    with torch.device("meta"):
        network = build_network(name)
    parts = network.encoder, network.decoder, network.head
    assert tuple(sum(weight.numel() for weight in part.parameters()) for part in parts) == PARAMETERS[name]


@pytest.fixture
def cloud(monkeypatch):
    monkeypatch.setattr(neighbours, "CHUNK_ELEMENTS", 500)
    return torch.rand(2, 60, 3, generator=torch.Generator().manual_seed(0))


def test_sampling_against_brute_force(cloud):
    for points, found in zip(cloud.numpy(), neighbours.farthest_points(cloud, 15).tolist(), strict=True):
        chosen = [0]
        while len(chosen) < 15:
            chosen.append(
                int(np.argmax([min(np.linalg.norm(point - points[one]) for one in chosen) for point in points]))
            )
        assert found == chosen


@pytest.mark.parametrize(("radius", "count"), [(0.2, 8), (0.6, 8), (5, 100)])
def test_ball_query_against_brute_force(cloud, radius, count):
    for points, rows in zip(
        cloud.numpy(), neighbours.ball_query(cloud[:, :20], cloud, radius, count).tolist(), strict=True
    ):
        for centre, row in zip(points, rows, strict=False):
            inside = [index for index, point in enumerate(points) if np.linalg.norm(point - centre) < radius]
            assert row == (inside + inside[:1] * count)[:count]


def test_interpolation_against_brute_force(cloud):
    known, features = cloud[:, 40:], torch.rand(2, 20, 5)
    found = neighbours.interpolate(cloud[:, :40], known, features)
    for batch, index in np.ndindex(2, 40):
        distances = np.linalg.norm(known[batch].numpy() - cloud[batch, index].numpy(), axis=1)
        near = np.argsort(distances)[:3]
        assert found[batch, index].numpy() == pytest.approx(
            np.average(features[batch, near], 0, 1 / distances[near]), abs=1e-5
        )


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_each_network_overfits_a_small_scene(name):
    torch.manual_seed(0)
    samples = [make_sample(generate_scene(128, seed), 128, np.random.default_rng(seed)) for seed in (0, 1)]
    inputs, labels = torch.utils.data.default_collate(samples)
    network = build_network(name)
    optimizer, accuracies = torch.optim.AdamW(network.parameters(), 0.003, fused=True), []
    while len(accuracies) < 120 and max(accuracies, default=0) < 0.9:
        logits = network(*inputs)
        torch.nn.functional.cross_entropy(logits, labels).backward()
        assert all(weight.grad is not None for weight in network.parameters())
        optimizer.step()
        optimizer.zero_grad()
        accuracies.append((logits.argmax(dim=1) == labels).float().mean().item())
    assert accuracies[0] < 0.3 and accuracies[-1] >= 0.9


ROWS = [(500_000.25, 2, 3, 255, 0, 51, 12), (500_001.5, 4, 3.5, 0, 255, 0, -1)]


def ply(form="ascii", colours="red green blue", rows=ROWS, label="label"):
    columns = [
        *(("double", "f8", name) for name in "xyz"),
        *(("uchar", "u1", name) for name in colours.split()),
        ("int", "i4", label),
    ]
    header = f"ply\nformat {form} 1.0\ncomment made for a test\nelement vertex {len(rows)}\n"
    header += "".join(f"property {kind} {name}\n" for kind, _, name in columns)
    header += "element face 0\nproperty list uchar int vertex_indices\nend_header\n"
    if form == "ascii":
        return (header + "".join(" ".join(map(str, row)) + "\n" for row in rows)).encode()
    return header.encode() + np.array(rows, [(name, "<>"["big" in form] + code) for _, code, name in columns]).tobytes()


@pytest.mark.parametrize(
    "data",
    [
        ply(),
        ply("binary_little_endian", "r g b"),
        ply("binary_big_endian"),
        b"\xef\xbb\xbf" + ply().replace(b"\n", b" \r\n"),
    ],
    ids=range(4),
)
def test_ply_files_read_alike(data):
    Path("a.ply").write_bytes(data)
    scene = read_scene("a.ply")
    assert scene.positions.tolist() == [[0, 0, 0], [1.25, 2, 0.5]]
    assert (scene.colours.tolist(), scene.labels.tolist()) == ([[1, 0, 0.2], [0, 1, 0]], [12, -100])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (ply(rows=[]), "no vertices"),
        (ply("binary_little_endian")[:-3], "ends after 1 of its 2"),
        (ply(label="quality"), "has no labels"),
        (ply(rows=ROWS[1:]), "is unlabelled"),
        (ply(rows=[(0, 0, 0, 0, 0, 0, 13)]), "the label 13"),
        (ply().replace(b"3.5", b"nan"), "not finite"),
        (ply().replace(b"vertex 2", b"vertex 9000000000"), "the limit is"),
    ],
    ids=range(8),
)
def test_a_bad_ply_file_is_named(data, cause):
    Path("a.ply").write_bytes(data)
    with pytest.raises(BadInput, match=f"a.ply.*{cause}"):
        read_scene("a.ply")


@given(
    st.sampled_from(["ascii", "binary_little_endian"]), st.integers(0, 330), st.integers(0, 9), st.binary(max_size=4)
)
def test_a_damaged_ply_file_is_read_or_refused(tmp_path_factory, form, start, length, insert):
    (path := tmp_path_factory.getbasetemp() / "damaged.ply").write_bytes(
        ply(form)[:start] + insert + ply(form)[start + length :]
    )
    try:
        assert np.isfinite(read_scene(str(path)).positions).all()
    except BadInput as error:
        assert "damaged.ply" in str(error)


@pytest.mark.parametrize("points", [10, 500])
def test_a_sample_is_cropped_or_padded(points):
    (positions, features), labels = make_sample(generate_scene(100, 0), points, np.random.default_rng(0))
    assert (positions.shape, features.shape, labels.shape) == ((points, 3), (points, 6), (points,))
