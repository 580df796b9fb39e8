"""The session with which `benchtrack doctor` applies each recipe to a real layer, and runs it."""

import torch

from benchtrack.models import recipes
from benchtrack.protocol import Figures, Resolution
from benchtrack.workloads.microbench.treatment import build_treated
from benchtrack.workloads.session import Session


class RecipeCheck(Session):
    def resolve(self) -> Resolution:
        sparse = {kind: (recipes.NONE, kind) for kind in (recipes.SEMI_SPARSE, recipes.BLOCK_SPARSE)}
        return Resolution({name: (name, recipes.NONE) for name in recipes.EXAMPLES} | sparse)

    def prepare(self, case: tuple[str, str]) -> None:
        build_treated("linear", (32, 256, 256), *case, self.device.name, torch.bfloat16)

    def sample(self) -> Figures:
        return {}
