"""Detection of card security codes. They have no checksum, so only their context identifies them."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from turnout.text.identifiers import Span, blank_spans, find_phone_numbers
from turnout.text.payment_cards import CARD_PLACEHOLDER

CODE_PLACEHOLDER = "[code]"
MIN_CODE_LENGTH, MAX_CODE_LENGTH = 3, 4
_MAX_KEYWORD_DISTANCE = 60  # characters
_MAX_LABEL_DISTANCE = 40

# Matched against lower case. The first lookahead only saves time.
_KEYWORD = re.compile(
    r"""(?=[bcdfknpstv34安セк])(?:
        (?<![a-z])(?:
            (?:c\.?v\.?[vcnd]|ccv|csc|cv2|cav2)(?:2(?!\d\d(?!\d)))?(?![a-z])
          | sec(?:urity|ret)?[\s_-]?(?:code|number|digits)
          | card[\s_-]?(?:code|security|verification|validation)(?:[\s_-]?(?:code|number|value))?
          | (?:3|three)[\s-](?:digit|numbers)s?
          | (?:4|four)[\s-]digit.{0,20}?front
          | (?:code|digits|numbers?)\s(?:on|from|at)\sthe\s(?:back|reverse)
          | (?:back|reverse)\sof\s(?:the|my|your)\s(?:\w+\s)?card
          | (?:karten)?pr(?:ü|ue)f(?:nummer|ziffer|code) | sicherheits(?:code|nummer) | beveiligingscode
          | cryptogramme | code\sde\ss[ée]curit[ée] | c[óo]digo\sde\ssegur(?:idad|an[çc]a)
          | codice\sdi\ssicurezza
        ) | 安全[码碼] | セキュリティー?コード | код\sбезопасности
    )""",
    re.VERBOSE,
)
_CODE = r"(?:\d{3,4}|\d(?:[ .-]\d){2,3})"
_CODE_AFTER_KEYWORD = re.compile(
    rf"(?:[^\w\[$€£]|_|code|number|is|was|ist|est|es){{0,12}}+(?:({_CODE})(?![.,]?\d)|\[code\])"
)
_STANDALONE_NUMBER = re.compile(rf"(?<![\da-z#$€£¥@])(?<!\d[.,:/-])(?<![a-z]-){_CODE}(?![\da-z]|[.,:/-]\d)")
_EXPIRY_DATE = r"(?<![\d.,/-])(?:0?[1-9]|1[0-2]) ?[/|.-] ?(?:20)?[2-4]\d(?!\d)[,/-]?"
_GROUPED_NUMBER = r"(?<!\d)\d{4}(?: \d{4}){2,}+"
_NOT_A_CODE = re.compile(f"{CARD_PLACEHOLDER.pattern}|{_EXPIRY_DATE}|{_GROUPED_NUMBER}")
_OTHER_LABEL = re.compile(
    r"""(?:[$€£¥#] | (?<![a-z])(?:
        order|invoice|ticket|case|ref(?:erence)?|booking|tracking|parcel|item|model|sku|account|customer|id
      | room|flight|train|seat|apt|apartment|suite|box|zip|postcode|ext(?:ension)?|error|status|call|dial
      | charged?|billed|paid|pay|refund(?:ed)?|amount|total|costs?|price|balance|usd|eur|gbp|quantity
      | end(?:s|ing)|last\s(?:4|four)|exp(?:iry|ires|iration)?|year|since
      | bestell(?:ung|nummer)|rechnung|commande|facture|pedido|factura|ordine
    ))(?:[^\w,;!?\n]++|(?<=[a-z])_(?=[a-z])|number|no|nr|id|code|date|digits|is|was|of|in|me|you){0,8}+$""",
    re.VERBOSE,
)
_UNIT = re.compile(
    r"\s?(?:[%$€£¥°]|(?:usd|eur|gbp|chf|dollars?|euros?|pounds?|bucks|cents?|points?|items?|units?|pieces?"
    r"|times|days?|hours?|minutes?|[mgk]b|kg|[mck]m|ml|[ap]m|(?:\w+\s){1,2}(?:street|st|road|rd|avenue|ave))\b)"
)
_YEAR = re.compile(r"20[0-4]\d")


def mentions_security_code(text: str) -> bool:
    return _KEYWORD.search(text.lower()) is not None


def find_security_codes(text: str, expected_length: int = 0) -> Iterator[Span]:
    """Codes beside a keyword such as "CVV", in a text whose card numbers are already replaced.

    Any number of 3 to `expected_length` digits is a code too, unless its label or unit says otherwise.
    """
    text = text.replace("İ", "I").lower()  # the one character whose lower case is longer
    open_keywords = []
    for keyword in _KEYWORD.finditer(text):
        if not (code := _CODE_AFTER_KEYWORD.match(text, keyword.end())):
            open_keywords.append(keyword.end())
        elif code[1]:
            yield code.span(1)
    if not (open_keywords or expected_length):
        return
    text = blank_spans(text, [*(match.span() for match in _NOT_A_CODE.finditer(text))])
    text = blank_spans(text, find_phone_numbers(text))
    for number in _STANDALONE_NUMBER.finditer(text):
        index = bisect_left(open_keywords, number.start() - _MAX_KEYWORD_DISTANCE)
        is_near = index < len(open_keywords) and open_keywords[index] <= number.end() + _MAX_KEYWORD_DISTANCE
        has_length = sum(map(str.isdecimal, number[0])) <= expected_length
        if (is_near or has_length) and not _has_other_meaning(text, number):
            yield number.span()


def _has_other_meaning(text: str, number: re.Match[str]) -> bool:
    return bool(
        _UNIT.match(text, number.end())
        or _OTHER_LABEL.search(text, max(number.start() - _MAX_LABEL_DISTANCE, 0), number.start())
        or (_YEAR.fullmatch(number[0]) and number[0] != text.strip())
    )
