import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnout.text.email_text import prepend_subject, remove_quoted_thread

NEW_TEXT = "Hello,\n\nwhere is my parcel?"
HEADERS = "From: Shop <help@example.com>\nSent: Monday, 2 March 2026 10:00\nTo: Jo\nSubject: Invoice\n\nOld"


@pytest.mark.parametrize("is_email", [True, False])
@pytest.mark.parametrize(
    "thread",
    [
        "On Monday the shop wrote:\n> Old\n>\n>> Older",
        "On Mon, 2 Mar 2026 at 10:00, Shop <\nhelp@example.com> wrote:\n\n> Old",
        "On Mon, 2 Mar 2026 at 10:00, Shop wrote:\nOld, without prefixes",
        "Am 02.03.2026 um 10:00 schrieb Shop:\n> Alt",
        "Le 2 mars 2026, Shop a écrit\u00a0:\r\n> Vieux",
        "Il giorno 2 mar 2026, alle ore 10:00, Shop ha scritto:\n> Vecchio",
        "Shop <help@example.com> 于2026年3月2日写道：\n> 旧",
        HEADERS,
        f"{'_' * 32}\n{HEADERS}",
        f"-----Original Message-----\n{HEADERS}",
        f"Begin forwarded message:\n\n{HEADERS}",
        "Von: Shop\nGesendet: Montag\nAn: Jo\nBetreff: Rechnung\n\nAlt",
        "##- Please type your reply above this line -##\nOld",
    ],
)
def test_quoted_thread_is_removed(thread, is_email):
    assert remove_quoted_thread(f"{NEW_TEXT}\n\n{thread}", is_email) == NEW_TEXT


def test_inline_and_bottom_replies_are_kept():
    text = "On Monday the shop wrote:\n> Which order?\n7731\n> Which card?\nVisa"
    assert remove_quoted_thread(text) == "7731\nVisa"


def test_bare_quote_is_removed_only_from_email():
    text = "The app says:\n> Error 5"
    assert (remove_quoted_thread(text), remove_quoted_thread(text, is_email=False)) == ("The app says:", text)


@pytest.mark.parametrize(
    "text",
    [
        "Please book this.\nFrom: Berlin\nTo: Paris\nDate: Friday",
        "Hello\nOn Monday the courier wrote:\nthe parcel is lost. Please refund me.",
        f"My order\n{'_' * 32}\nOne lamp",
        "How long?\n>5 days so far",
        f"---------- Forwarded message ---------\n{HEADERS}",
        "Steps:\n" * 20_000,
    ],
    ids=lambda text: text[:20],
)
def test_text_without_a_thread_or_without_new_text_is_unchanged(text):
    assert remove_quoted_thread(text) == text


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(st.sampled_from(["a", "", "> b", "On Monday Jo wrote:", "Note:", "-----", *HEADERS.split("\n")]))
)
def test_result_is_a_subsequence_that_starts_with_the_new_text(lines):
    remaining_lines = iter(["New", *lines])
    result = remove_quoted_thread("\n".join(["New", *lines]))
    assert result.startswith("New") and all(line in remaining_lines for line in result.split("\n"))


@pytest.mark.parametrize(
    ("subject", "body", "expected"),
    [
        ("Order 7", "It is late", "Order 7\nIt is late"),
        ("Order 7", "", "Order 7"),
        ("", "It is late", "It is late"),
        ("(No subject)", "It is late", "It is late"),
        ("It is...", "It is late", "It is late"),
    ],
)
def test_subject_is_prepended_unless_redundant(subject, body, expected):
    assert prepend_subject(subject, body) == expected
