"""What decides the ending of a German adjective."""

import re

_ARTICLES = {
    "dem": "am:an beim:bei hinterm:hinter im:in überm:über unterm:unter vom:von vorm:vor zum:zu",
    "das": "ans:an aufs:auf durchs:durch fürs:für hinters:hinter ins:in übers:über ums:um vors:vor",
    "der": "zur:zu",
}
CONTRACTIONS = {
    pair.partition(":")[0]: (pair.partition(":")[2], article)
    for article, pairs in _ARTICLES.items()
    for pair in pairs.split()
}
_WEAK_AFTER = re.compile(
    r"d(er|ie|as|e[mns])(selben?|jenigen?)?"
    r"|(all|beid|dies|jed|jeglich|jen|manch|sämtlich|solch|(irgend)?welch)e[mnrs]?"
)
_MIXED_AFTER = re.compile(r"((irgend|[kmds])?ein|ihr|unse?r|eue?r)(e[mnrs]?)?")
_OF_A_PLACE = re.compile(r"[A-ZÄÖÜ][a-zäöüß]{2,}er|(\d+|[a-zäöü]+(zig|ßig))er")
_DECLINED = re.compile(r"(.*ge|Ge|Ver|Un).+(t|en)er|.+(end|lich|isch|bar|sam|los|[^zß]ig)er")


def declension_after(determiner: str) -> str:
    """For a form or a lemma in lower case. Empty if it has no say, as "viele" has none."""
    if _WEAK_AFTER.fullmatch(determiner):
        return "Weak"
    return "Mixed" if _MIXED_AFTER.fullmatch(determiner) else ""


def is_of_a_place(adjective: str) -> bool:
    """Whether it looks like Berliner or 90er, which do not decline."""
    return bool(_OF_A_PLACE.fullmatch(adjective)) and not _DECLINED.fullmatch(adjective)
