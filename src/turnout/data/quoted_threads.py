"""Removal of quoted e-mail threads from imported text."""

from turnout.data.read_report import QUOTED_THREAD, ReadReport
from turnout.text.email_text import remove_quoted_thread


def extract_new_text(text: str, is_email: bool, location: str, report: ReadReport) -> str:
    """Return `text` without its quoted thread, and record a removal in `report`."""
    if "\n" not in text:
        return text
    new_text = remove_quoted_thread(text, is_email)
    report.record_skip(QUOTED_THREAD, location, new_text != text)
    return new_text
