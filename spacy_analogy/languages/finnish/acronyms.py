"""Abbreviations, which take after a colon the endings of what is said aloud: EU:hun, km:iin."""

from .declension import Stems
from .sounds import harmony_of

_NAMES = """aa bee see dee ee äffä gee hoo ii jii koo ällä ämmä ännä oo pee kuu ärrä ässä tee uu vee
vee äksä yy tseta oo ää öö"""
LETTERS = dict(zip("abcdefghijklmnopqrstuvwxyzåäö", _NAMES.split(), strict=True))


def acronym_stems(acronym: str, spoken: str = "") -> Stems:
    """`spoken` is the word that it is read as, if it is not spelt out letter by letter."""
    spoken = spoken or LETTERS.get(acronym[-1].lower(), "")
    if len(spoken) < 2:
        raise ValueError(f"give the word that {acronym!r} is read as")
    a, last = harmony_of(spoken), spoken[-1]
    if spoken[-2] == last:
        endings = f"t{a} h{last}n i i iden it{a} ihin"
    else:
        endings = f"{a * (1 + (last == a))} {last * 2}n i i ien i{a} iin"
    stem = (f"{acronym}:",)
    partitive, illative, strong, weak, *plural = ((stem[0] + e,) for e in endings.split())
    columns = strong, weak, plural[0], plural[1], plural[2]
    return Stems((acronym,), stem, stem, partitive, illative, *columns, a)
