"""The stems of a verb in each voice, and the forms that are built on them."""

from functools import cache
from typing import NamedTuple

from ..lexicon import Table, merge, variants
from .nouns import Forms
from .sounds import VOWELS, add, harmony, sound, suffix, syllables
from .verb_cells import cells_of

# Before -yA and before -yI: diyecek but deyip, yiyecek and yiyip.
_RAISED = {"de": ("di", "de"), "ye": ("yi", "yi")}
_STARTS = ("", "(y)A", "(y)I", "Y", "R")


class Stems(NamedTuple):
    """What a verb looks like before each of `_STARTS`."""

    plain: str
    before_a: str
    before_i: str
    progressive: str
    aorist: str


def expand_verb(fields: list[str]) -> Table:
    """Read a stem, its aorist if that is irregular, and any of `cau=`, `pass=` and `stem=`."""
    lemma, *rest = fields
    options = dict(field.split("=", 1) for field in rest if "=" in field)
    aorists = [field for field in rest if "=" not in field]
    if len(aorists) > 1 or options.keys() - {"cau", "pass", "stem"} or not syllables(lemma):
        raise ValueError("give a stem, then its aorist, cau= and pass= where they are irregular")
    active = _stems(options.get("stem", lemma), *aorists)
    causatives = variants(options.get("cau") or _causative(active.plain))
    derived = {
        "Pass": variants(options.get("pass") or _passive(active.before_i)),
        "Cau": causatives,
        "CauPass": tuple(map(_passive, causatives)),
    }
    forms = _conjugate(active, "Act")
    for voice, own in derived.items():
        # A derived stem takes -Ir however short it is: denir, yenir.
        tables = [_conjugate(_stems(stem, add(stem, "Ir")), voice) for stem in own]
        forms |= merge(tables) if tables else {}
    return Table(lemma, "VERB", forms)


def _stems(stem: str, aorist: str = "") -> Stems:
    if stem[-1] in VOWELS:
        # Başla- loses its vowel, and the one before decides: başlıyor, oynuyor.
        progressive = stem[:-1] + harmony(stem[:-1] if stem[-1] in "ae" else stem) + "yor"
        return Stems(stem, *_RAISED.get(stem, (stem, stem)), progressive, stem + "r")
    aorist = aorist or add(stem, "Ar" if syllables(stem) == 1 else "Ir")
    bound = aorist[:-2]
    if bound[:-1] != stem[:-1] or not aorist.endswith("r"):
        raise ValueError(f"{aorist!r} is not an aorist of {stem!r}")
    return Stems(stem, bound, bound, add(bound, "Iyor"), aorist)


def _passive(stem: str) -> str:
    return add(stem, "(I)n" if stem[-1] in VOWELS + "l" else "Il")


def _causative(stem: str) -> str:
    return add(stem, "t" if syllables(stem) > 1 and stem[-1] in VOWELS + "lr" else "DIr")


def _conjugate(stems: Stems, voice: str) -> Forms:
    endings = _endings(voice, tuple(map(sound, stems)))
    return {cell: tuple([stems[i] + ending for i, ending in own]) for cell, own in endings}


@cache
def _endings(voice: str, sounds: tuple[str, ...]) -> list[tuple[str, list[tuple[int, str]]]]:
    """For each variant of each cell, which of the stems it takes and what follows that."""

    def split(template: str) -> tuple[int, str]:
        i = max(i for i, start in enumerate(_STARTS) if template.startswith(start))
        return i, suffix(sounds[i], template.lstrip("YR"))

    return [(cell, list(map(split, templates))) for cell, templates in cells_of(voice)]
