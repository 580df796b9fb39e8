"""The model types, and what a shape of each costs."""

from dataclasses import dataclass

from benchtrack.spec import values

Shape = tuple[int, int, int]

BLOCK = "transformer_block"
BLOCK_TOKENS, BLOCK_HEADS = 16, 8
ACTIVATIONS = {name.lower(): name for name in ("ReLU", "Sigmoid", "LeakyReLU", "ReLU6", "GELU", "SiLU", "Hardswish")}


def parse_model_type(text: str) -> str:
    names = ("linear", "ln_linear", *(f"ln_linear_{name}" for name in ACTIVATIONS), BLOCK)
    name = values.choice("model type", names)(text.replace("-", "_"))
    return "ln_linear_relu" if name == "ln_linear" else name


@dataclass(frozen=True)
class Cost:
    """In elements."""

    weights: int
    inputs: int
    outputs: int
    hidden: int
    flops: int

    @classmethod
    def of(cls, model_type: str, shape: Shape) -> "Cost":
        m, k, n = shape
        if model_type == BLOCK:
            rows = m * BLOCK_TOKENS
            return cls(12 * k * k, rows * k, rows * k, 8 * rows * k, rows * k * (24 * k + 4 * BLOCK_TOKENS))
        return cls(k * n, m * k, m * n, 0 if model_type == "linear" else m * max(k, n), 2 * m * k * n)

    def least_mib(self, dtype: str) -> float:
        """Every recipe starts from the unquantized model."""
        return (self.weights + self.inputs + self.outputs + self.hidden) * element_bytes(dtype) / values.MIB


def element_bytes(dtype: str) -> int:
    return 4 if dtype == "float32" else 2
