"""The text that the sender of an e-mail wrote: its subject, and its body without the quoted thread."""

import re
from collections.abc import Sequence
from itertools import islice

# quotequail takes about 80 µs per line, so it is asked only about lines that may start a thread.
_CANDIDATE_LINE = re.compile(
    r"(?P<header>\*?(?:From|Von|De|Van|Från|От кого) ?:.*)"
    r"|(?P<delimiter>##- .* -##)"
    r"|(?P<marker>---.*---)"
    r"|[^>].*[:：]",
    re.IGNORECASE,
)
_MAX_CANDIDATE_COUNT, _MAX_CANDIDATE_CHARS, _MAX_HEADER_LINES = 100, 400, 10
_QUOTED_LINE = re.compile(r">(?![\d=:(])")  # ">5 days" and ">:(" are the sender's own text
_ADDRESS_OR_TIME = re.compile(r"\w@\w|\d:\d\d")
_SEPARATOR_LINE = re.compile(r"[-_]{5,}|")
_PLACEHOLDER_SUBJECTS = {"(no subject)", "no subject", "[no subject]"}


def prepend_subject(subject: str, body: str) -> str:
    """Join the subject and the body, unless the subject is a placeholder or only the start of the body."""
    subject = " ".join(subject.split())
    is_excerpt = " ".join(body.split()).startswith(subject.removesuffix("...").rstrip("… "))
    if is_excerpt or subject.lower() in _PLACEHOLDER_SUBJECTS:
        return body
    return f"{subject}\n{body}".strip()


def remove_quoted_thread(text: str, is_email: bool = True) -> str:
    """Remove quoted and forwarded messages. Text between and below `>` lines is kept.

    If `is_email` is false, `>` lines are removed only with an attribution such as "On Monday Jo wrote:",
    because in a chat they are Markdown. A text that is entirely quoted is returned unchanged.
    """
    if "\n" not in text:
        return text
    original_lines = text.split("\n")
    lines = [line.replace("\N{NO-BREAK SPACE}", " ").strip() for line in original_lines]
    end, attribution_indexes = _find_thread(lines)
    removed_indexes = set(attribution_indexes)
    if is_email or attribution_indexes:
        removed_indexes.update(index for index, line in enumerate(lines) if _QUOTED_LINE.match(line))
    if end == len(lines) and not removed_indexes:
        return text
    kept_lines = (line for index, line in enumerate(original_lines[:end]) if index not in removed_indexes)
    return "\n".join(kept_lines).strip() or text


def _find_thread(lines: Sequence[str]) -> tuple[int, list[int]]:
    """Return the index at which a thread without `>` prefixes starts, and those of attribution lines."""
    candidates = (
        (index, match)
        for index, line in enumerate(lines)
        if (":" in line or "-" in line or "：" in line)
        and len(line) <= _MAX_CANDIDATE_CHARS
        and (match := _CANDIDATE_LINE.fullmatch(line))
    )
    attribution_indexes: list[int] = []
    for index, match in islice(candidates, _MAX_CANDIDATE_COUNT):
        if match["header"]:
            if _is_header_block(lines[index : index + _MAX_HEADER_LINES]):
                return _find_separator_start(lines, index), attribution_indexes
        elif match["delimiter"] or (match["marker"] and _is_attribution(lines[index])):
            return index, attribution_indexes
        else:
            start = _find_attribution_start(lines, index)
            next_line = next(filter(None, lines[index + 1 : index + 4]), "")
            is_specific = _ADDRESS_OR_TIME.search(
                " ".join(lines[index if start is None else start : index + 1])
            )
            if _QUOTED_LINE.match(next_line):
                # An address or a time identifies an attribution in languages that quotequail lacks.
                if start is not None or is_specific:
                    attribution_indexes += range(index if start is None else start, index + 1)
            elif start is not None and is_specific:
                return start, attribution_indexes
    return len(lines), attribution_indexes


def _find_attribution_start(lines: Sequence[str], index: int) -> int | None:
    """Return the first line of an attribution that ends at `index`. Mail clients wrap long ones."""
    if _is_attribution(lines[index]):
        return index
    previous_line = lines[index - 1][:_MAX_CANDIDATE_CHARS] if index else ""
    return index - 1 if previous_line and _is_attribution(f"{previous_line} {lines[index]}") else None


def _find_separator_start(lines: Sequence[str], index: int) -> int:
    """Return the start of the rules and "Begin forwarded message:" lines above a header block."""
    while index and _SEPARATOR_LINE.fullmatch(lines[index - 1]):
        index -= 1
    previous_line = lines[index - 1][:_MAX_CANDIDATE_CHARS] if index else ""
    return index - 1 if previous_line.endswith(":") and _is_attribution(previous_line) else index


def _is_attribution(line: str) -> bool:
    import quotequail

    return len(quotequail.quote(line, quote_intro_line=True)) > 1


def _is_header_block(lines: Sequence[str]) -> bool:
    """A subject or an address is required: "From: Berlin" and "To: Paris" are a customer's text."""
    import quotequail

    headers = quotequail.unwrap("\n".join(line[:_MAX_CANDIDATE_CHARS] for line in lines)) or {}
    return "from" in headers and ("subject" in headers or ("@" in headers["from"] and "date" in headers))
