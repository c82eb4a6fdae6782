"""What declension and conjugation share: model words, and how a lemma is fitted to one.

A model's row has the ending of the lemma, then a template for each stem. In a template S and W are
the strong and the weak grade of what comes before that ending, and V is the ending's first letter.
E is the whole ending, and N the whole lemma. A, O and U obey vowel harmony. `<` takes back the
letter before it, so that S<si makes huusi of huutaa. `/` separates variants.
"""

import re
from typing import NamedTuple

from .sounds import close_up, harmonizer, strengthen, weaken

Forms = tuple[str, ...]


class Model(NamedTuple):
    ending: re.Pattern[str]
    templates: str
    is_weak: bool
    """Whether the lemma shows the weak grade, as hammas and tavata do."""


def read_models(strong: str, weak: str) -> dict[str, Model]:
    """Read the rows of the models whose lemma has the strong grade, and of the others."""
    rows = [
        (row.split(maxsplit=2), is_weak)
        for text, is_weak in ((strong, False), (weak, True))
        for row in text.strip().splitlines()
    ]
    return {
        name: Model(re.compile(f"(?<=.)(?:{ending})$"), " ".join(templates.split()), is_weak)
        for (name, ending, templates), is_weak in rows
    }


def fill(models: dict[str, Model], lemma: str, like: str, harmony: str) -> list[Forms]:
    """The stems of `lemma`, which inflects `like` a model: "valo", "valo*" or "kala*j".

    A star means consonant gradation, and a j after it that k alternates with j: aika, ajan.
    """
    name, star, to_j = like.partition("*")
    if name not in models or to_j not in ("", "j"):
        raise ValueError(f"{like!r} is none of the models {', '.join(models)}")
    model = models[name]
    match = model.ending.search(lemma)
    if match is None:
        raise ValueError(f"{lemma!r} does not end as {name!r} does")
    strong = weak = lemma[: match.start()]
    ending = match[0]
    if star and model.is_weak:
        strong = strengthen(weak)
    elif star:
        if "W" not in model.templates:
            raise ValueError(f"{name!r} has no weak grade")
        weak = weaken(strong, "e" if name == "ovi" else ending[:1], to_j=bool(to_j))
    letters = {"S": strong, "W": weak, "V": ending[:1], "E": ending, "N": lemma}
    text = model.templates.translate(str.maketrans(letters) | harmonizer(harmony))
    while "<" in text:
        text = re.sub("[^<]<", "", text)
    columns = [column.split("/") for column in text.split()]
    if weak.endswith("'"):
        return [tuple(map(close_up, column)) for column in columns]
    return list(map(tuple, columns))
