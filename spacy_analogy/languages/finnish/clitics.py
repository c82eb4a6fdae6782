"""The particles that follow any word: talossakin, onko, eiköhän."""

import re

from .sounds import harmonizer, harmony_of

_SUFFIXES = {
    "Kin": "kin",
    "Kaan": "kAAn",
    "Ka": "kA",
    "Ko": "kO",
    "Pa": "pA",
    "Han": "hAn",
    "S": "s",
}
"""In the order in which they stack."""
_STACKS = [
    f"{first} {second}".split()
    for first in ("Kin", "Kaan", "Ka", "")
    for second in ("Ko Han", "Ko S", "Pa Han", "Pa S", "Ko", "Pa", "Han", "S", "")
    if first or second
]
# A compound's last part decides the harmony. These are the commonest with only e and i.
_NEUTRAL_HEAD = re.compile(
    r"(mie[sh]|tie|ve[sd][ie]|kiv[ei]|[km]iel[ei]|piir[ie]|mer[ei]|leh[td][ei]|nim[ei]|hetk[ei]"
    r"|henki|perhe|liik|merk|peli|viesti)[^aouyäö]*$"
)
# Too many words end in -ka or -s for those to be taken off just any host.
_TAKES_KA = re.compile(r"e[nti]|emme|ette|eivät|älä|älk\w+|(mi|jo|ku|ke)\w*n")
_TAKES_S = re.compile(
    r"(mi[kstlh]|ku[ikm]|ke[nt]|kos|mon)\w*|\w+(kaa|kää|taan|tään|daan|dään|nnaan|llaan|nnään)"
    r"|tule|anna|ota|katso|sano|kerro|kuule|odota|mene|pane|arvaa|näytä|tiedä|älä|tee|ole|no|entä"
)


def attach(host: str, names: list[str]) -> str:
    """`host` with the clitics that UD calls so, such as ["Han", "Ko"]."""
    harmony = "ä" if _NEUTRAL_HEAD.search(host) else harmony_of(host)
    suffixes = "".join(suffix for name, suffix in _SUFFIXES.items() if name in names)
    if suffixes == "s" and host.endswith("n"):  # mennään, mennääs
        host = host[:-1]
    return host + suffixes.translate(harmonizer(harmony))


def detach(word: str) -> list[tuple[str, list[str]]]:
    """Each host and stack of clitics that spell `word`."""
    found = []
    for names in _STACKS if word.endswith(("n", "s", "a", "ä", "o", "ö")) else ():
        host = word[: -sum(len(_SUFFIXES[name]) for name in names)]
        if names == ["S"]:
            hosts = list(filter(_TAKES_S.fullmatch, (host, host + "n")))
        else:
            hosts = [host] if names[0] != "Ka" or _TAKES_KA.fullmatch(host) else []
        found += [(own, names) for own in hosts if len(own) > 1 and attach(own, names) == word]
    return found
