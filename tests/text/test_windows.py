import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnout.text.settings import SpecialTokens
from turnout.text.windows import flatten_windows, trim_window

CLS, SEP, PAD = 1, 2, 0
SPECIAL = SpecialTokens(start=CLS, end=SEP, pad=PAD)

histories = st.lists(st.tuples(st.lists(st.integers(3, 99), max_size=12), st.integers(0, 5)), min_size=1)


def flatten_tokens(history):
    return [token for ids, _ in history for token in (*ids, SEP)]


@pytest.mark.parametrize(("messages", "first"), [(1, 6), (3, 4), (5, 2), (0, 0), (9, 0)])
def test_window_contains_the_latest_messages(messages, first):
    history = [([10 + index], index % 2) for index in range(7)]
    assert trim_window(history, messages) == history[first:]


def test_oldest_text_is_dropped_at_512_tokens():
    old, new = list(range(1000, 1400)), list(range(2000, 2300))
    tokens, ends, _ = flatten_windows([trim_window([([7], 1), (old, 0), (new, 1)], 0)], SPECIAL)
    assert tokens[0].tolist() == [CLS, *old[-209:], SEP, *new, SEP]
    assert ends.tolist() == [[210, 511]]


def test_utterances_end_in_a_separator_and_windows_are_padded():
    tokens, ends, tags = flatten_windows([[([5, 6], 0), ([], 3), ([7], 4)], [([8], 2)]], SPECIAL)
    assert tokens.tolist() == [[CLS, 5, 6, SEP, SEP, 7, SEP], [CLS, 8, SEP, PAD, PAD, PAD, PAD]]
    assert ends.tolist() == [[3, 4, 6], [2, 2, 2]]
    assert tags.tolist() == [[0, 3, 4], [2, 2, 2]]


@settings(derandomize=True, max_examples=150)
@given(histories, st.integers(4, 40))
def test_trimmed_window_is_the_longest_suffix_that_fits(history, limit):
    kept_tokens, all_tokens = flatten_tokens(trim_window(history, 0, limit)), flatten_tokens(history)
    assert kept_tokens == all_tokens[-len(kept_tokens) :]
    # One token may be unused, since a separator without its text is not kept.
    assert min(len(all_tokens), limit - 2) <= len(kept_tokens) <= limit - 1


@settings(derandomize=True, max_examples=150)
@given(histories, st.integers(0, 5), st.integers(4, 40))
def test_incremental_trimming_matches_batch_trimming(history, messages, limit):
    window = []
    for utterance in history:
        window = trim_window([*window, utterance], messages, limit)
    assert window == trim_window(history, messages, limit)
