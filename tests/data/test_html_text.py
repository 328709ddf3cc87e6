import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnout.data.html_text import convert_html_to_text


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("<style>p {}</style><p>a <b>b</b>c</p><ul><li>1 &lt; 2<li>3</ul><![if x]>", "a bc\n1 < 2\n3"),
        ("<!DOCTYPE html><html><head><title>T</title></head><body><P class=x>a<o:p></o:p></P></body>", "a"),
        ('<p>a<!-- b --> <a href="x?a=1&b=2" title="1 < 2">link</a></p>', "a link"),
        ("<p>New</p><blockquote><p>Old</p>Older</blockquote>End", "New\n> Old\n> Older\nEnd"),
        ("<div>" * 2000 + "deep &amp; <b>whole</b>", "deep & whole"),
    ],
    ids=lambda value: value[:20],
)
def test_markup_is_removed(source, expected):
    assert convert_html_to_text(source) == expected


@pytest.mark.parametrize(
    "text",
    [
        *["x < 5", "x<y and y>z", "a<b and c>d", "I <3 it", "<me@example.com>", "<a.b@example.com>"],
        *["<https://example.com/?a=1&copy=2>", "<mailto:me@example.com>", "List<String>", "a <!-- b"],
        *[
            "I pasted <script src=widget.js> before </body> today",
            "<script>go()</script>",
            "<style> and more",
        ],
        *["<textarea> and more", "<title> and more", "é 😀 <x", "<a " * 8000 + "end"],
    ],
    ids=lambda value: value[:20],
)
def test_unescaped_text_is_preserved(text):
    assert convert_html_to_text(f"<p>{text}</p><p>next</p>") == f"{text}\nnext"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("abp<>&/;!-=\"' é").map(lambda text: f"x{text}"))
def test_escaped_text_round_trips(text):
    assert convert_html_to_text(f"<div>{html.escape(text)}</div>") == " ".join(text.split())


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            [
                "<p>a</p>",
                '<div dir="auto">b > c</div>',
                "<br>",
                "<br />",
                "d&lt;&#39;&nbsp;",
                " ",
                "\n",
                '<blockquote type="cite">e<p>f</p></blockquote>',
                "<blockquote>g<blockquote>h</blockquote></blockquote>",
            ]
        )
    )
)
def test_fast_path_matches_the_parser(pieces):
    source = "".join(pieces)
    assert convert_html_to_text(source) == convert_html_to_text(f"{source}<b></b>")
