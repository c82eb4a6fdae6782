"""All that a model has learned."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..networks.network import Network
from .cells import Inherent
from .critic import Critic
from .memory import Memory

if TYPE_CHECKING:
    from .paper import PaperNetworks

# How much each kind of evidence counts, until `calibrate` fits that to a language.
CRITICISM = {"critic": 0.2, "critic_share": 0.3}
RANKING = {
    "first": 0.3,
    "siblings": 0.15,
    "pooled": 0.15,
    "sure": 0.3,
    "sure_pooled": 0.2,
    "share": 1.0,
    "ending": 0.5,
    "head": 0.7,
    "analogy": 0.7,
    "analogies": 0.3,
    **CRITICISM,
}
DETECTION = {"pooled": 0.6, "agreed": 0.1, "cell": 0.2, "regular": 1.0, "stem": 11.0, "bias": 3.5}
SURENESS = 0.99


@dataclass
class Parts:
    lang: str
    network: Network
    memory: Memory
    inherent: Inherent
    ranking: Mapping[str, float] = field(default_factory=RANKING.copy)
    detection: Mapping[str, float] = field(default_factory=DETECTION.copy)
    sureness: float = SURENESS
    """How sure the paradigms must be of a new word's form for the network not to be asked."""
    core: bool = False
    """Whether its cells are those of the language's core lexicon, as a bundled model's are."""
    lexicons: dict[str, str] = field(default_factory=dict)
    """The users' files that it has taken in: from a digest of the name to one of the bytes."""
    card: str = ""
    critic: Critic | None = None
    """Only a model that remembers its training rows has one."""
    paper: "PaperNetworks | None" = None
    """The networks behind the published methods, which only researchers need."""
