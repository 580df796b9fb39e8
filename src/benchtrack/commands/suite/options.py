"""Declares the options of `benchtrack suite`, and holds their checked values."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from benchtrack.spec import values
from benchtrack.spec.common_options import COMMON
from benchtrack.spec.options import Option, listed, switch
from benchtrack.spec.secrets import redact


@dataclass(frozen=True)
class SlurmOptions:
    """Holds the resources that each benchmark's job asks Slurm for."""

    partition: str | None
    gpus: int
    time: int  # minutes
    cpus: int | None
    mem: float | None  # MiB
    constraint: str | None
    account: str | None
    exclusive: bool


@dataclass(frozen=True)
class SuiteOptions:
    """Holds the command line's options, with the suite file's for those that the command line does not give."""

    dry_run: bool
    resume: bool
    tag: str | None
    baseline: str | None
    output: str | None
    gpu_ids: Sequence[int] | None
    slurm: SlurmOptions | None  # None if the benchmarks run on this machine
    no_track: bool
    experiment: str | None
    tracking_uri: str | None


def _minutes(text: str) -> int:
    """Reads a time limit as ours or as Slurm's, in which a bare number is minutes."""
    text = text.strip()
    if match := re.fullmatch(r"(?:([0-9]{1,3})-)?([0-9]{1,4}):([0-9]{2}):([0-9]{2})", text):
        days, hours, minutes, seconds = (int(part or 0) for part in match.groups())
        limit_s = values.seconds(((days * 24 + hours) * 60 + minutes) * 60 + seconds)
    elif text.isdecimal():
        limit_s = values.seconds(int(text) * 60)
    else:
        limit_s = values.seconds(text)
    return math.ceil(limit_s / 60)


def _slurm_word(text: str) -> str:
    """Checks a name that goes into a line of a batch script."""
    if not re.fullmatch(r"[\w.,:&|*+()\[\]-]{1,200}", text, re.ASCII):
        raise ValueError(f"expected a name as sbatch takes it, without spaces, got {text!r}")
    return text


SLURM_OPTIONS = (
    Option("partition", "record", "With --slurm: the partition.", _slurm_word, None, "NAME"),
    Option("gpus", "record", "With --slurm: GPUs for each benchmark.", values.integer(0, 64), 0, "N"),
    Option("time", "record", "With --slurm: each one's limit, as 90, 2h or 02:00:00.", _minutes, 60, "TIME"),
    Option("cpus", "record", "With --slurm: CPUs for each benchmark.", values.integer(1, 4096), None, "N"),
    Option("mem", "record", "With --slurm: memory for each benchmark.", values.size_mib, None, "SIZE"),
    Option("constraint", "record", "With --slurm: the nodes' features.", _slurm_word),
    Option("account", "record", "With --slurm: the account.", _slurm_word, None, "NAME"),
    switch("exclusive", "record", "With --slurm: have the node alone.", True),
)
SUITE_OPTIONS = (
    Option("file", "record", "The suite's YAML file; it can also stand first.", values.existing_file, None, "FILE"),
    switch("dry_run", "record", "Show the plan, and run nothing."),
    switch("resume", "record", "Measure only what the last run of this file left undone."),
    Option("tag", "record", "Make the whole suite the baseline of this name.", values.tag_name, None, "NAME"),
    Option("baseline", "record", "Compare with this baseline at the end.", metavar="TAG"),
    Option("output", "record", "Also write all results to this JSON file.", values.output_file, None, "FILE"),
    listed("gpu_ids", "record", "Run one benchmark on each of these GPUs at a time.", values.integer(0, 999), "N"),
    switch("slurm", "record", "Send each benchmark to Slurm."),
    *SLURM_OPTIONS,
    *(COMMON[name] for name in ("no_track", "experiment", "tracking_uri")),
)


def flags_to_repeat(options: SuiteOptions) -> list[str]:
    """Returns the flags that measure on the same machines, and compare with the same baseline. None moves a tag."""
    flags = []
    if options.baseline:
        flags.append(f"--baseline={options.baseline}")
        if (uri := options.tracking_uri) and redact(uri) == uri:
            flags.append(f"--tracking-uri={uri}")
    if options.gpu_ids:
        flags.append(f"--gpu-ids={','.join(map(str, options.gpu_ids))}")
    if options.slurm:
        flags.append("--slurm")
        for option in SLURM_OPTIONS:
            if (value := getattr(options.slurm, option.name)) != option.default:
                flags.append(f"{option.flag}={option.value_type.format(value)}")
    return flags
