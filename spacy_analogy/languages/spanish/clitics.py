"""The pronouns that are written as one word with a verb: hacerlo, dámelo, sentémonos."""

import re
from collections.abc import Collection, Iterator
from itertools import product

from .stress import extend, nuclei, stress, stressed_at, unaccented

_SLOTS = (("se",), ("te", "os"), ("me", "nos"), ("le", "les"), ("lo", "la", "los", "las"))
_ORDER = [pronoun for slot in _SLOTS for pronoun in slot]
_CLUSTERS = {
    "".join(cluster): cluster
    for choice in product(*(("", *slot) for slot in _SLOTS))
    if 0 < len(cluster := tuple(filter(None, choice))) <= 3
}
_LONGEST = max(map(len, _CLUSTERS))
_SHORT_HOSTS = re.compile("d[aei]|haz|pon|sal|se|[tv]en|ve|den|(da|i|se|ve)d|(da|i|se|ve)r")
_HOST = re.compile(".*([aeií][dr]|ndo|mos|[aeáé]n?|ón|[ií]|az)")
_DIACRITICS = {"de": "dé", "se": "sé"}
_REFLEXIVES = {
    ("Sing", "1"): "me",
    ("Sing", "2"): "te",
    ("Plur", "1"): "nos",
    ("Plur", "2"): "os",
}


def personal_clitic(number: str, person: str) -> str:
    """Me, te, nos or os. Empty in the third person."""
    return _REFLEXIVES.get((number, person), "")


def in_order(pronouns: Collection[str]) -> list[str]:
    """The pronouns as they are strung together. Le lo becomes se lo."""
    ordered = [pronoun for pronoun in _ORDER if pronoun in pronouns]
    if any(pronoun in ordered for pronoun in _SLOTS[-1]):
        others = [pronoun for pronoun in ordered if pronoun not in _SLOTS[-2]]
        return others if others == ordered or "se" in others else ["se", *others]
    return ordered


def join(host: str, pronouns: Collection[str]) -> str:
    cluster = "".join(in_order(pronouns))
    drops_s = host.endswith("mos") and cluster.startswith(("nos", "se", "os"))
    drops_d = host.endswith("d") and cluster.startswith("os") and host != "id"
    return extend(host, cluster, cut=drops_s or drops_d)


def split(word: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each host that `word` may have, with its pronouns. The written accent rules most out."""
    for size in range(2, min(_LONGEST, len(word) - 2) + 1):
        if pronouns := _CLUSTERS.get(unaccented(word[-size:])):
            rest = word[:-size]
            for lost in ("", "s", "d") if stress(word) < len(rest) else ():
                host = stressed_at(rest + lost, stress(word))
                if _is_host(host) and join(host, pronouns) == word:
                    yield _DIACRITICS.get(host, host), pronouns


def _is_host(word: str) -> bool:
    return bool((_HOST if len(nuclei(word)) > 1 else _SHORT_HOSTS).fullmatch(word))
