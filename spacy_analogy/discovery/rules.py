"""C-rules, and the file that keeps them. It is JSON, so loading runs no code."""

from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from ..atomic import replacing
from ..errors import MAX_WORD_LENGTH, ModelError

FORMAT = "spacy-analogy-rules"
VERSION = 1
MIN_STEM = 2
MAX_AFFIX = 10

_Share = Annotated[float, Field(ge=0, le=1)]
_Count = Annotated[float, Field(ge=0, le=1e100)]
_Word = Annotated[str, Field(min_length=1, max_length=MAX_WORD_LENGTH)]


class Rule(NamedTuple):
    """A C-rule, which takes a word to a shorter one: *ies → *y, or dis* → *."""

    affix: str
    replacement: str
    is_prefix: bool
    frequency: int
    """The number of words that it takes to another word of the list."""
    productivity: _Share
    """Their share of the words that it applies to."""
    weight: _Share = 0.0
    """The share of all words that it explains, when rules compete for them."""
    morpheme: str = ""
    """What the affix stands for: "ed" for the "d" of baked, "ness" for "iness"."""

    @property
    def name(self) -> str:
        pattern = "{}* → {}*" if self.is_prefix else "*{} → *{}"
        return pattern.format(self.affix, self.replacement)

    def stem(self, word: str) -> str:
        """What is left of a word without the affix."""
        return word[len(self.affix) :] if self.is_prefix else word[: -len(self.affix)]

    def base(self, word: str) -> str:
        """What the rule makes of a word that has the affix."""
        stem = self.stem(word)
        return self.replacement + stem if self.is_prefix else stem + self.replacement


def edges(word: str, is_prefix: bool) -> list[str]:
    """What might be the word's prefixes, or its suffixes, from the shortest up."""
    sizes = range(1, min(MAX_AFFIX, len(word) - MIN_STEM) + 1)
    return [word[:size] for size in sizes] if is_prefix else [word[-size:] for size in sizes]


class _Header(BaseModel):
    format: Literal["spacy-analogy-rules"]
    version: int


class Grammar(BaseModel):
    """All that is learned from a word list."""

    format: str = FORMAT
    version: int = VERSION
    rules: list[Rule]
    """The weightiest first."""
    pairs: dict[str, list[tuple[str, str]]]
    """By the name of each rule, the words (base, derived) of the list that it relates."""
    words: dict[_Word, _Count]
    root_share: _Share
    root_letters: dict[Annotated[str, Field(min_length=2, max_length=2)], _Count]
    """How often each two letters follow each other in roots. A line feed is the edge of a word."""

    def to_disk(self, path: str | Path) -> None:
        with replacing(Path(path)) as new:
            new.write_text(self.model_dump_json(), encoding="utf-8")


def read_grammar(path: str | Path) -> Grammar:
    try:
        data = Path(path).read_bytes()
        if (version := _Header.model_validate_json(data).version) != VERSION:
            raise ModelError(
                f"{path} has rules in format {version}, and this release reads {VERSION}. "
                "Upgrade spacy-analogy, or learn the rules again."
            )
        grammar = Grammar.model_validate_json(data)
    except ValidationError as error:
        first = error.errors()[0]
        cause = " ".join([*map(str, first["loc"][:3]), first["msg"]])[:200]
        raise ModelError(f"{path} is damaged or not a file of rules: {cause}.") from error
    for rule in grammar.rules:
        if len(rule.replacement) >= len(rule.affix):
            raise ModelError(f"{path} is damaged: the rule {rule.name} does not shorten words.")
    return grammar


def read_rule_pairs(path: str | Path) -> dict[str, list[tuple[str, str]]]:
    """From a file of rules, each rule's name and its pairs: {"*s → *": [("cat", "cats"), ...]}."""
    return read_grammar(path).pairs
