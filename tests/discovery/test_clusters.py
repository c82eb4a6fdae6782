import random
from itertools import combinations, islice, permutations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rapidfuzz.distance import Indel

from spacy_analogy.discovery import cliques, clusters, search
from spacy_analogy.discovery.clusters import find_clusters, iter_clusters
from spacy_analogy.discovery.grids import find_grids
from spacy_analogy.discovery.lexicon import Lexicon

distance = Indel.distance
# Few letters give many anagrams, and many ratios whose pairs are not all analogies.
lists = st.lists(st.text("abä", min_size=1, max_size=4), max_size=14, unique=True)
VERBS = [stem + end for stem in ("walk", "jump", "play", "kick") for end in ("", "s", "ed")]


def holds(a, b, c, d, features=list):
    return (
        distance(a, b) == distance(c, d)
        and distance(a, c) == distance(b, d)
        and sorted([*features(a), *features(d)]) == sorted([*features(b), *features(c)])
    )


def by_brute_force(words, features=list):
    pairs = combinations(permutations(words, 2), 2)
    return {frozenset((p, q)) for p, q in pairs if holds(*p, *q, features)}


def analogies_in(found):
    return {
        frozenset((p[::way], q[::way]))
        for cluster in found
        for p, q in combinations(cluster, 2)
        for way in (1, -1)
    }


def dense_words(n):
    words = ["".join(letters) for size in (2, 3, 4) for letters in product("abcd", repeat=size)]
    return random.Random(0).sample(words, n)


def test_an_analogy_is_in_two_clusters():
    assert find_clusters(["walk", "walks", "jump", "jumps", "tree"]) == [
        [("jump", "jumps"), ("walk", "walks")],
        [("jump", "walk"), ("jumps", "walks")],
    ]


def test_infixes_make_a_cluster():
    words = ["kalb", "kilab", "jard", "jirad", "nasm", "nisam"]
    assert find_clusters(words, 3) == [[("jard", "jirad"), ("kalb", "kilab"), ("nasm", "nisam")]]


@settings(max_examples=60)
@given(lists)
def test_clusters_hold_exactly_the_analogies(words):
    found = find_clusters(words)
    assert analogies_in(found) == by_brute_force(words)
    assert len({frozenset(cluster) for cluster in found}) == len(found)


def test_small_windows_and_batches_lose_nothing(monkeypatch):
    words = dense_words(26)
    whole = find_clusters(words)
    monkeypatch.setattr(search, "_WINDOW", 1)
    monkeypatch.setattr(cliques, "_BATCH", 3)
    assert sorted(find_clusters(words)) == sorted(whole)
    assert analogies_in(whole) == by_brute_force(words)


def test_a_window_grows_to_hold_many_anagrams():
    words = ["".join(letters) for letters in permutations("abcde")]
    found = list(islice(iter_clusters(words, 30), 2))
    assert len(found) == 2
    assert all(holds(*p, *q) for cluster in found for p, q in combinations(cluster, 2))


@settings(max_examples=30)
@given(lists, st.integers(3, 4))
def test_larger_clusters_are_sound(words, min_size):
    found = find_clusters(words, min_size)
    assert analogies_in(found) <= by_brute_force(words)
    assert all(len(cluster) >= min_size for cluster in found)


@settings(max_examples=30)
@given(lists.filter(bool), st.booleans())
def test_labels_are_features(words, characters):
    tags = {word: ["T", word[0].upper()] for word in words}

    def features(word):
        return [*tags[word], *(word if characters else "")]

    found = find_clusters(words, characters=characters, tags=tags)
    assert analogies_in(found) == by_brute_force(words, features)


def test_an_affix_and_a_tag_of_one_name_are_two_features():
    words = ["cat", "cats", "walk", "walks"]
    assert find_clusters(words, affixes={"cats": "s", "walks": ["s"]})
    assert not find_clusters(words, affixes={"cats": "s"}, tags={"walks": "s"})


@settings(max_examples=30)
@given(lists.filter(bool))
def test_a_focus_keeps_all_its_analogies(words):
    def of_focus(analogies):
        return {pairs for pairs in analogies if any(words[0] in pair for pair in pairs)}

    found = find_clusters(words, focus=words[0])
    assert all(any(words[0] in pair for pair in cluster) for cluster in found)
    assert of_focus(analogies_in(found)) == of_focus(by_brute_force(words))


def test_a_chance_pair_does_not_split_a_suffix():
    pairs = [(stem, f"{stem}s") for stem in ("bat", "cat", "dog", "pit", "top")]
    words = [word for pair in pairs for word in pair] + ["ape", "aspe"]
    assert set(pairs) <= set(find_clusters(words, 5)[0])


def test_the_stream_has_the_same_clusters():
    assert sorted(iter_clusters(VERBS)) == sorted(find_clusters(VERBS))


def test_order_counts_and_accents_do_not_matter():
    assert find_clusters(dict.fromkeys(VERBS[::-1], 3)) == find_clusters(iter(VERBS * 2))
    assert find_clusters(["cafe\u0301", "cafés", " thé", "thés", ""])[0][0] == ("café", "cafés")


@given(st.lists(st.text("ab😀", min_size=1, max_size=100), min_size=1, max_size=4))
def test_distances_are_right_up_to_the_longest_word(words):
    lexicon = Lexicon({*words, ("ab" * 50), (words[0] * 100)[:100]})
    a, b = np.divmod(np.arange(len(lexicon.words) ** 2), len(lexicon.words))
    expected = [distance(*pair) for pair in product(lexicon.words, repeat=2)]
    assert lexicon.distances(a, b).tolist() == expected


@settings(max_examples=40)
@given(lists | st.integers(20, 32).map(dense_words), st.sampled_from([0, 0.5, 0.9]))
def test_all_four_corners_of_a_grid_are_an_analogy(words, min_saturation):
    grids = find_grids(words, min_saturation=min_saturation)
    for grid in grids:
        cells = [word for row in grid.rows for word in row if word]
        assert len(set(cells)) == len(cells) >= 4
        assert grid.saturation == len(cells) / grid.size >= min_saturation
        for top, bottom in combinations(grid.rows, 2):
            both = [(a, c) for a, c in zip(top, bottom, strict=True) if a and c]
            assert all(holds(a, b, c, d) for (a, c), (b, d) in combinations(both, 2))
    assert grids == find_grids(words[::-1], min_saturation=min_saturation)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"min_size": 1}, "cannot be 1"),
        ({"focus": "sing"}, "'sing' is not one of the words"),
        ({"characters": False}, "need affixes or tags"),
        ({"words": ["a" * 101]}, "the limit is 100"),
        ({"words": {"a": float("nan")}}, "The count of 'a' is nan"),
        ({"words": map(str, range(10**9))}, "200,000 distinct words"),
        ({"words": map("".join, permutations("abcdefg"))}, "have the same features"),
    ],
)
def test_refusals(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        find_clusters(**{"words": VERBS} | arguments)


@pytest.mark.parametrize("words", ["walk walks", ["walk", None]])
def test_words_are_strings_in_a_list(words):
    with pytest.raises(TypeError, match="string"):
        find_clusters(words)


def test_too_many_pairs_can_only_be_streamed(monkeypatch):
    monkeypatch.setattr(clusters, "MAX_PAIRS", 10)
    with pytest.raises(ValueError, match="Raise the minimum size from 2"):
        find_clusters(VERBS)
    assert sum(map(len, iter_clusters(VERBS))) > 10
