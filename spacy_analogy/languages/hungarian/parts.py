"""A line of the lexicon: a lemma, then whichever principal parts the rules would get wrong."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ..lexicon import variants

Forms = dict[str, tuple[str, ...]]
Parts = Mapping[str, tuple[str, ...]]


class Line(NamedTuple):
    prefix: str
    """What stands before the `|` of a compound or a prefixed verb. The parts leave it out."""
    root: str
    parts: Parts
    """By name. A flag is a part without forms."""

    @property
    def lemma(self) -> str:
        return self.prefix + self.root


def read_line(fields: Sequence[str], endings: Mapping[str, str], names: Collection[str]) -> Line:
    """A part is known by the first of `endings` that it has, or is `name=form`, or is a flag."""
    prefix, _, root = fields[0].rpartition("|")
    if not root:
        raise ValueError("the lemma is missing")
    parts = {}
    for field in fields[1:]:
        name, _, value = field.partition("=")
        if name not in names:
            first, value = field.partition("/")[0], field
            fitting = (n for n, ending in endings.items() if re.search(f"({ending})$", first))
            name = "" if "=" in field else next(fitting, "")
        if not name:
            raise ValueError(f"{field} is no principal part and none of {', '.join(names)}")
        if name in parts:
            raise ValueError(f"the {name} is given twice")
        parts[name] = variants(value) if value else ()
    return Line(prefix, root, parts)


def prefixed(prefix: str, forms: Forms) -> Forms:
    if not prefix:
        return forms
    return {cell: tuple([prefix + form for form in own]) for cell, own in forms.items()}
