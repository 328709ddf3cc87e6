import pytest

from turnout.connectors.reasoning import ReasoningFilter, remove_reasoning


def filter_in_chunks(text, chunk_size, buffer_start):
    reasoning_filter = ReasoningFilter(buffer_start)
    chunks = [text[start : start + chunk_size] for start in range(0, len(text), chunk_size)]
    return "".join(map(reasoning_filter.filter_text, chunks)) + reasoning_filter.flush_text()


@pytest.mark.parametrize(
    ("text", "expected", "buffer_start"),
    [
        ("<think>secret</think>\n\nHello", "Hello", False),
        ("One <THINKING>a </think> b</THINKING>two<think>c</think>.", "One two.", False),
        ("[THINK]secret[/THINK]Hello", "Hello", False),
        ("Hello<think>cut off by max_tokens </thi", "Hello", False),
        (" 1 < 2, [th] and <thin", " 1 < 2, [th] and <thin", False),
        ("secret</think>\nHello", "Hello", True),
        ("Hello", "Hello", True),
    ],
)
def test_reasoning_is_removed_at_every_chunk_size(text, expected, buffer_start):
    assert remove_reasoning(text) == expected
    assert {filter_in_chunks(text, size, buffer_start) for size in range(1, len(text) + 1)} == {expected}
