"""Runs a session of `inference` in the test's own process."""

import contextlib

import torch

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.spec.job import Job
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.inference import WORKLOAD
from benchtrack.workloads.inference.session import GenerationSession


class UncountedCpu(Runtime):
    """It leaves the memory of the test's process alone."""

    def seed(self, seed):
        torch.manual_seed(seed)

    def release(self):
        pass

    def start_counting(self, limit_mib):
        pass


def resolve(**options):
    """Returns the session that has resolved these options of `inference` in this process, and its resolution."""
    if "prompts" not in options:
        options.setdefault("context_lengths", 12)
    (variant,) = make_plan(WORKLOAD, {name: [str(value)] for name, value in options.items()}).variants
    job = Job(is_resolving=True, inputs=WORKLOAD.worker(variant.settings).inputs)
    session = GenerationSession(variant.settings, {}, UncountedCpu(), lambda _: contextlib.nullcontext(), job)
    return session, session.resolve()


def sample(**options):
    """Returns the session of a round that has taken one sample of its last case."""
    resolving, resolution = resolve(**options)
    assert not resolution.refused
    job = Job(inputs=resolving.inputs, resolved=resolution.resolved)
    session = GenerationSession(resolving.settings | resolution.settings, {}, resolving.device, resolving.untimed, job)
    session.setup()
    session.prepare(list(resolution.cases.values())[-1])
    session.start_sampling()
    session.sample()
    return session
