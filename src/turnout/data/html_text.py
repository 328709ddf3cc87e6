"""Conversion of HTML fields to text.

Help desks pass on unescaped customer text, such as `x<y` or `<name@example.com>`, which an HTML parser
would drop as a tag. Every `<` that does not start a well-formed formatting tag is therefore escaped first.
"""

import html
import re
from functools import cache
from typing import Any

_BLOCK_TAG_NAMES = (
    "p div br address article aside blockquote caption center dd dl dt figcaption figure footer h1 h2 h3 h4 "
    "h5 h6 header hr li main nav ol pre section table td th tr ul"
)
_INLINE_TAG_NAMES = (
    "a abbr b bdi big cite code col colgroup del em font i img ins kbd mark nobr picture q s samp small span "
    "strike strong sub sup tbody tfoot thead time tt u wbr"
)
_BLOCK_TAGS = frozenset(_BLOCK_TAG_NAMES.split())
# In a fragment, these tags are code that the customer pasted.
_DOCUMENT_TAGS = ["base", "body", "head", "html", "link", "meta", "xml"]
_HIDDEN_TAGS = ("style", "script", "title")
_DOCUMENT_START = re.compile(r"\s*<(?:!doctype|\?xml|html|head|body|meta)\b", re.IGNORECASE)
# An attribute needs a value, or else "a<b and c>d" would be a tag.
_ATTRIBUTE = (
    r"""\s*+(?:[\w:.-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s<>]*+)"""
    r"|(?:data-[\w-]++|nowrap|noshade|hidden|download|itemscope|alt|class|style)\b)"
)
_PLAIN_ATTRIBUTES = r'(?: [a-z]++="[^"<>]*+"){0,9}+'
_PLAIN_BLOCK_TAG = re.compile(f"</?(?:p|div|br){_PLAIN_ATTRIBUTES} ?/?>")
_PLAIN_QUOTE = re.compile(f"<blockquote{_PLAIN_ATTRIBUTES}>([^<]*+)</blockquote>")
# Without its semicolon, "&copy=1" in a URL is not an entity.
_BARE_AMPERSAND = re.compile(r"&(?!#?\w++;)")
_OFFICE_TAG = r"(?:[a-z]|st\d):[a-z]++"
# libxml2 searches the open elements for each end tag, which is quadratic at unlimited depth.
_MAX_DEPTH = 500


class _DepthLimitError(Exception):
    """More than `_MAX_DEPTH` elements are open."""


class _TextCollector:
    """An lxml parser target. Lines within `<blockquote>` get the prefix "> "."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.pieces: list[str] = []
        self.depth = self.quote_depth = 0
        self.is_hidden = False
        self.line_break = "\n"

    def start(self, tag: str, attributes: Any) -> None:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            raise _DepthLimitError
        self.is_hidden = tag in _HIDDEN_TAGS
        if tag in _BLOCK_TAGS:
            self._break_line(tag, 1)

    def end(self, tag: str) -> None:
        self.depth -= 1
        self.is_hidden = False
        if tag in _BLOCK_TAGS:
            self._break_line(tag, -1)

    def data(self, text: str) -> None:
        if not self.is_hidden:
            self.pieces.append(text.replace("\n", self.line_break))

    def close(self) -> str:
        return "".join(self.pieces)

    def _break_line(self, tag: str, depth_change: int) -> None:
        if tag == "blockquote":
            self.quote_depth += depth_change
            self.line_break = "\n> " if self.quote_depth else "\n"
        self.pieces.append(self.line_break)


def convert_html_to_text(source: str) -> str:
    """Return the visible text, one line per block. Not thread-safe, because the parser is reused."""
    # Fast path: most messages have only paragraphs, line breaks and a quote, and lxml takes much longer.
    text = _PLAIN_BLOCK_TAG.sub("\n", source)
    if "<" in text:
        text = _PLAIN_QUOTE.sub(lambda match: f"\n{match[1]}".replace("\n", "\n> ") + "\n", text)
    if "<" in text or ("&" in text and _BARE_AMPERSAND.search(text)):
        text = _extract_text(source)
    elif "&" in text:
        text = html.unescape(text)
    lines = [" ".join(words) for line in text.split("\n") if line and (words := line.split())]
    return "\n".join([line for line in lines if line != ">"] if ">" in lines else lines)


def _extract_text(source: str) -> str:
    from_string, parser, collector = _create_parser()
    is_document = bool(_DOCUMENT_START.match(source))
    # An unclosed comment or hidden element would consume the rest of the text.
    lowercase = source.lower()
    hidden_tags = tuple(
        [
            tag
            for tag in (_HIDDEN_TAGS if is_document else _HIDDEN_TAGS[:1])
            if lowercase.rfind(f"</{tag}") > lowercase.rfind(f"<{tag}")
        ]
    )
    literal, markup = _compile_patterns(is_document, hidden_tags, source.rfind("-->") > source.rfind("<!--"))
    escaped = literal.sub(lambda match: html.escape(match[0]), source)
    collector.reset()
    try:
        return str(from_string(escaped.encode(errors="replace"), parser))
    except _DepthLimitError:
        return html.unescape(markup.sub(" ", escaped))


@cache
def _create_parser() -> tuple[Any, Any, _TextCollector]:
    from lxml import etree

    collector = _TextCollector()
    return etree.fromstring, etree.HTMLParser(target=collector, encoding="utf-8", huge_tree=True), collector


@cache
def _compile_patterns(
    is_document: bool, hidden_tags: tuple[str, ...], has_comments: bool
) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Return the patterns for a `<` or `&` that is literal text, and for markup."""
    names = [*_BLOCK_TAG_NAMES.split(), *_INLINE_TAG_NAMES.split(), *hidden_tags, _OFFICE_TAG]
    names += _DOCUMENT_TAGS if is_document else []
    markup = rf"/?(?:{'|'.join(names)})(?=[\s/>])(?:{_ATTRIBUTE}){{0,50}}+\s*+/?>|!\[(?:end)?if[^<>]*+>"
    markup += r"|(?:!doctype|\?xml)[^<>]*+>" if is_document else ""
    markup += "|!--" if has_comments else ""
    return re.compile(rf"<(?!{markup})|{_BARE_AMPERSAND.pattern}", re.IGNORECASE), re.compile(
        f"<(?:{markup})", re.IGNORECASE
    )
