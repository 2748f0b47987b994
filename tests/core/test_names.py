from itertools import accumulate

from hypothesis import given, settings
from hypothesis import strategies as st

from tablehand.core.names import shortened

# Each is one letter to a reader.
LETTERS = (
    "a",
    "W",
    ".",
    "李",
    "e\u0301",
    "o\u0323\u0302",
    "कि",
    "שָׂ",
    "❤\ufe0f",
    "👩\u200d👧",
    "👍🏽",
)
words = st.lists(st.sampled_from(LETTERS), min_size=1, max_size=12)
names = st.lists(words, min_size=1, max_size=4).map(
    lambda ws: [c for w in ws for c in (" ", *w)][1:]
)


@settings(max_examples=300)
@given(names, st.integers(0, 40))
def test_a_name_is_cut_between_letters_and_fits_where_it_can(letters, room):
    name, places = "".join(letters), set(accumulate(map(len, letters)))
    short = shortened(name, lambda text: len(text) <= room)
    start, cut, end = short.partition("…")
    if cut:
        assert len(name) > room
        assert (name[: len(start)], name[-len(end) :]) == (start, end)
        assert {len(start), len(name) - len(end)} <= places
        assert len(end) >= 4
    else:
        assert short == name
    # The least that it keeps: a letter, the dots, a space, and four characters in whole letters.
    if room >= 2 * max(map(len, letters)) + 5:
        assert len(short) <= room


def test_the_last_word_stays_whole_if_there_is_room():
    name = "Wilhelmina Montgomery Whitlock"
    assert shortened(name, lambda text: len(text) <= 22) == "Wilhelmina M… Whitlock"
    assert shortened(name, lambda text: len(text) <= 15) == "Wilhelmina…lock"
