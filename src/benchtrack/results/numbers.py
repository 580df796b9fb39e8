"""These are the kinds of number that a result file may hold."""

from typing import Annotated, Any


class _Schema:
    """This says what pydantic accepts from a file for a type. It is plain data, since workers have no pydantic."""

    def __init__(self, **schema: Any) -> None:
        self._schema = schema

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> dict[str, Any]:
        return dict(self._schema)


_EITHER = [{"type": kind, "strict": True, "gt": -(10**300), "lt": 10**300} for kind in ("int", "float")]
Number = Annotated[float, _Schema(type="union", choices=_EITHER, custom_error_type="finite_number")]  # ints stay ints
Count = Annotated[int, _Schema(type="int", strict=True, ge=0, lt=10**14)]
