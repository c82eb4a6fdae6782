import json
import pickle
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_analogy import ModelError
from spacy_analogy.corpora.records import read_records
from spacy_analogy.corpora.wordlists import read_words
from spacy_analogy.discovery import segmentation
from spacy_analogy.discovery.rules import read_rule_pairs
from spacy_analogy.discovery.segmentation import learn_rules, segment
from spacy_analogy.discovery.segmenter import load_rules


def forms(stems, *patterns):
    return [pattern.format(stem) for stem in stems.split() for pattern in patterns]


ENGLISH = [
    *forms("walk jump play kick talk help work look call open", "{}", "{}s", "{}ed", "{}ing"),
    *forms("lock pack fold load", "{}", "{}s", "{}ed", "{}ing", "un{}", "un{}ed"),
    *forms("bak hop smil danc", "{}e", "{}es", "{}ed", "{}ing"),
    *forms("cit lad stor", "{}y", "{}ies"),
    *["house", "boat", "houseboat", "table"],
]


@pytest.fixture(scope="module")
def english():
    return learn_rules(ENGLISH)


@pytest.mark.parametrize(
    ("word", "morphemes"),
    [
        ("walk", "walk"),
        ("walked", "walk ed"),
        ("unlocked", "un lock ed"),
        ("baking", "bake ing"),  # a rule that puts a letter back
        ("cities", "city ies"),
        ("houseboat", "house boat"),
        ("table", "table"),
        ("unpacking", "un pack ing"),  # a new word
        ("unwalks", "un walk s"),  # by way of a form that the list lacks
        ("grumphing", "grumph ing"),  # a new root
        ("boat-tables", "boat table s"),
    ],
)
def test_morphemes(english, word, morphemes):
    assert english.segment(word) == morphemes.split()


def test_surface_pieces(english):
    assert english.segment("baking", surface=True) == ["bak", "ing"]
    assert english.segment("boat-tables", surface=True) == ["boat", "-", "table", "s"]


def test_a_letter_stands_for_its_commoner_affix():
    words = forms("walk jump play kick", "{}", "{}ed") + forms("bake hope smile", "{}", "{}d")
    assert segment(words)["baked"] == ["bake", "ed"]


def test_a_prefix_may_replace_a_letter():
    words = forms("ulis anam angkap olong", "t{}", "men{}", "t{}kan")
    assert segment(words)["menulis"] == ["men", "tulis"]


def test_a_slip_is_no_base():
    counts = dict.fromkeys(ENGLISH, 100) | {"this": 10**6, "thi": 1}
    assert segment(counts)["this"] == ["this"]
    assert segment(list(counts))["this"] == ["thi", "s"]


@pytest.mark.parametrize("method", ["cof", "ana"])
def test_one_analogy_is_enough(method):
    words = ["cafe\u0301", "cafe\u0301s", "thé", "thés", ""]
    assert segment(iter(words), method) == {
        "cafe\u0301": ["café"],
        "cafe\u0301s": ["café", "s"],
        "thé": ["thé"],
        "thés": ["thé", "s"],
        "": [],
    }


def test_ana_takes_the_commonest_factorisation():
    analyses = segment(ENGLISH, "ana")
    assert [analyses[word] for word in ("walking", "unlocked", "table")] == [
        ["walk", "ing"],
        ["unlock", "ed"],
        ["table"],
    ]


@settings(max_examples=60)
@given(st.lists(st.text("abA-", max_size=7), max_size=60), st.sampled_from(["cof", "ana"]))
def test_pieces_spell_the_word(words, method):
    analyses = segment(words, method, surface=True)
    assert list(analyses) == list(dict.fromkeys(words))
    assert all("".join(pieces) == word and all(pieces) for word, pieces in analyses.items())
    assert segment(words[::-1], method, surface=True) == analyses


def test_the_longest_and_most_repetitive_words_are_segmented():
    words = ["a" * size for size in range(1, 101)] + ["-".join("b" * 50)]
    assert "".join(segment(words, surface=True)["a" * 100]) == "a" * 100


def test_rules_have_their_productivity_and_pairs(english):
    rule = next(rule for rule in english.rules if rule.name == "*ing → *")
    assert (rule.frequency, rule.productivity) == (14, 14 / 18)
    assert english.pairs["*ies → *y"] == [
        ("city", "cities"),
        ("lady", "ladies"),
        ("story", "stories"),
    ]


def test_relations_sum_over_paths(english):
    productivity = {rule.name: rule.productivity for rule in english.rules}
    both = productivity["*ed → *"] * productivity["un* → *"]
    assert english.relations("unlocked")["lock"] == pytest.approx(2 * both)


def test_a_tree_holds_the_family_and_the_new_word(english):
    assert str(english.tree("unwalks")).split("\n") == [
        "walk",
        "  walked  [*ed → *]",
        "  walking  [*ing → *]",
        "  walks  [*s → *]",
        "    (unwalks)  [un* → *]",
    ]
    assert "unwalks" not in str(english.tree("walk"))


def test_saved_rules_give_the_same_answers(english, tmp_path):
    english.to_disk(tmp_path / "rules.json")
    words = [*ENGLISH, "grumphing", "unpacking"]
    for copy in (load_rules(tmp_path / "rules.json"), pickle.loads(pickle.dumps(english))):
        assert copy.segment_many(words) == english.segment_many(words)
    assert ("lock", "unlock") in read_rule_pairs(tmp_path / "rules.json")["un* → *"]


STORED = {
    "format": "spacy-analogy-rules",
    "version": 1,
    "rules": [["s", "", False, 2, 1.0, 0.5, "s"]],
    "pairs": {"*s → *": [["cat", "cats"], ["dog", "dogs"]]},
    "words": {"cat": 1, "cats": 1, "dog": 1, "dogs": 1},
    "root_share": 0.5,
    "root_letters": {"\nc": 1, "ca": 1, "at": 1, "t\n": 1},
}


def stored(tmp_path, text):
    (tmp_path / "rules.json").write_text(text, encoding="utf-8")
    return load_rules(tmp_path / "rules.json")


def test_format_1_stays_readable(tmp_path):
    assert stored(tmp_path, json.dumps(STORED)).segment("cats") == ["cat", "s"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(STORED)[:-20], "damaged or not a file of rules"),
        ("walk\nwalks\n", "damaged or not a file of rules"),
        (json.dumps(STORED | {"version": 2, "rules": 0}), "in format 2"),
        (json.dumps(STORED | {"rules": [["s", "ss", False, 2, 1, 1, "s"]]}), "does not shorten"),
    ],
)
def test_bad_rules_are_refused_by_name(tmp_path, text, cause):
    with pytest.raises(ModelError, match=rf"rules\.json .*{cause}"):
        stored(tmp_path, text)


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("cats\n", max_size=4),
    lambda inner: st.lists(inner, max_size=7) | st.dictionaries(st.text("cat", max_size=3), inner),
    max_leaves=8,
)


@given(st.sampled_from(sorted(STORED)), values)
def test_any_damage_loads_or_gives_our_error(tmp_path_factory, key, value):
    try:
        segmenter = stored(tmp_path_factory.getbasetemp(), json.dumps(STORED | {key: value}))
    except ModelError:
        return
    assert "".join(segmenter.segment("cats", surface=True)) == "cats"


def test_refusals(monkeypatch):
    with pytest.raises(ValueError, match="cof or ana, not 'bpe'"):
        segment(ENGLISH, "bpe")
    with pytest.raises(TypeError, match="not one string"):
        segment("walk walked")
    monkeypatch.setattr(segmentation, "MAX_WORDS", 5)
    with pytest.raises(ValueError, match="limit for segmentation is 5 distinct words"):
        segment(ENGLISH)


def test_real_english_endings(shared_data):
    folder = shared_data / "benchmarks" / "segmentation"
    counts = Counter(read_words(folder / "wordlists" / "eng-subtitles-50k.tsv.gz"))
    segmenter = learn_rules(dict(counts.most_common(10_000)))
    gold = read_records(folder / "mc2010" / "goldstd_trainset.labels.eng.gz")
    words = [word for _, (word, labels) in gold if labels.endswith("+PCP1")]
    assert sum(segmenter.segment(word)[-1] == "ing" for word in words) > 0.9 * len(words)
