"""Cards, zones, verbs and questions are all names that carry what the rules know of them."""

from typing import Any, TypeAlias

# None, a bool, a number, a string, or a tuple of values: whatever JSON can hold, frozen.
Value: TypeAlias = Any


class Name(str):
    """Compares, hashes, is stored and travels between processes as its bare text."""

    __slots__ = ()

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


def frozen(value: Any) -> Value:
    """Turn JSON's lists back into the tuples that were stored."""
    if isinstance(value, list):
        return tuple(frozen(item) for item in value)
    if isinstance(value, dict):
        return {key: frozen(item) for key, item in value.items()}
    return value
