"""After the rounds: for a case that does not fit, what would, and the commands for that."""

from collections.abc import Sequence

from benchtrack import protocol
from benchtrack.analysis.figures import summarize, summarize_case
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.spec.errors import BadInput
from benchtrack.spec.plan import Variant
from benchtrack.workloads.repeating import as_short_command


def add_remedies(runs: Sequence[VariantRun], variants: Sequence[Variant]) -> None:
    for run, variant in zip(runs, variants, strict=True):
        if (name := run.workload.case_to_remedy(summarize(run.observed))) is None:
            continue
        case = run.cases[name]
        run.progress.say(f"{run.observed.name}: {name} does not fit; predicting what would")
        try:
            case.remedies = run.ask_afterwards(
                protocol.FindRemedies(case.data, summarize_case(run.observed, case).metrics)
            )
        except (StepFailed, BadInput) as failure:
            run.note(f"what would fit could not be predicted: {failure}")
        for remedy in case.remedies:
            remedy.command = as_short_command(run.workload, variant.settings | remedy.changes)
