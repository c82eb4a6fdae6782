"""The cards of the bundled models."""

from hf_dataset.configs import LANGUAGES
from spacy_analogy.languages import NAMES

from .dictionary import Dictionary, sources_of
from .sources import shared_tasks

_CARD = """\
---
language: {lang}
license: cc-by-sa-4.0
library_name: spacy-analogy
tags: [morphology, inflection]
---

# The bundled {name} model of spacy-analogy

Load it with `spacy_analogy.load("{lang}")`. `spacy project run bundle . --vars.lang {lang}`
rebuilds it. It holds no row of the sources below, and it has seen no test file.

{contents}

## Sources

{credits}"""

_WITH_LEXICON = """\
It holds a network's weights, the {n_core:,} words of the project's core lexicon, which are
model-labelled, and paradigm functions with an example word each. Endings choose a function for a
new word, and fingerprints for each of {n_words:,} known ones."""

_WITHOUT_LEXICON = """\
It was trained on shared-task data only, which lacks many everyday words and some cells. It holds a
network's weights, and paradigm functions with an example word each."""


def with_lexicon(lang: str, dictionary: Dictionary) -> str:
    sources = sources_of(lang)
    n_core = len(dictionary.spelt_out) + sum(member.shown for member in dictionary.members)
    contents = _WITH_LEXICON.format(n_core=n_core, n_words=len(dictionary.members))
    credits = sources.CREDITS + "- Which words are common: `wordfreq` (data CC BY-SA).\n"
    if sources.TREEBANKS:
        names = ", ".join(f"`{name}`" for name in sources.TREEBANKS)
        credits += f"- The order of homographs: {names} of Universal Dependencies (CC BY-SA).\n"
    return _CARD.format(lang=lang, name=NAMES[lang].title(), contents=contents, credits=credits)


def without_lexicon(lang: str) -> str:
    name, credits = LANGUAGES[lang], shared_tasks.credits(lang)
    return _CARD.format(lang=lang, name=name, contents=_WITHOUT_LEXICON, credits=credits)
