"""The named forms that end a line of the lexicon."""

from collections.abc import Collection, Sequence

from ..lexicon import variants
from .spelling import Forms


def named_forms(fields: Sequence[str], names: Collection[str]) -> Forms:
    """Read "pl=друзья gpl=друзей"."""
    given = {}
    for field in fields:
        name, _, forms = field.partition("=")
        if name not in names or not forms:
            raise ValueError(f"{field!r} is not one of {', '.join(f'{n}=…' for n in names)}")
        given[name] = variants(forms)
    return given
