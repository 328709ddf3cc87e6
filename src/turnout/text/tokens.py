"""Text to token ids."""

import re
from collections.abc import Callable

from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from turnout.conversation import check_length
from turnout.errors import InputError
from turnout.text.settings import TextSettings
from turnout.text.word_pieces import WordPieceEncoder

_SURROGATES = re.compile("[\ud800-\udfff]")
# Any character other than printable ASCII and typographic punctuation, which BERT's normalizer keeps.
_NEEDS_NORMALIZATION = re.compile(r"[^ -~\t\n\r‘’“”–—…]")
# BERT's pre-tokenization, for text that needs no normalization.
_PLAIN_WORDS = re.compile(r"[A-Za-z0-9]+|\S")


class TextEncoder:
    def __init__(self, tokenizer: Tokenizer, settings: TextSettings) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        # A user who types "[SEP]" has typed text, not a control token.
        tokenizer.encode_special_tokens = True
        self.tokenizer = tokenizer
        self.settings = settings
        self._cleaners: list[Callable[[str], str]] = []
        if settings.mask:
            from turnout.text.masking import mask_personal_data

            self._cleaners.append(mask_personal_data)
        if settings.paper_cleaning:
            from turnout.text.cleaning import clean_text

            self._cleaners.append(clean_text)
        self._is_bert = (
            isinstance(tokenizer.model, models.WordPiece)
            and isinstance(tokenizer.normalizer, normalizers.BertNormalizer)
            and isinstance(tokenizer.pre_tokenizer, pre_tokenizers.BertPreTokenizer)
            and all(token.special for token in tokenizer.get_added_tokens_decoder().values())
        )
        self._lowercase = self._is_bert and tokenizer.normalizer.lowercase
        if self._is_bert:
            self._encode_words = WordPieceEncoder(tokenizer.get_vocab(False), tokenizer.model).encode_words

    def encode(self, text: str) -> tuple[list[int], int]:
        """Return the token ids without special tokens, and the number of tokens truncated."""
        if not isinstance(text, str):
            raise InputError(f"A message must be text; found {type(text).__name__}.")
        check_length(text)
        for cleaner in self._cleaners:
            text = cleaner(text)
        if self._is_bert and not _NEEDS_NORMALIZATION.search(text):
            # The same ids as the tokenizer gives, faster, since no offsets are tracked.
            ids = self._encode_words(_PLAIN_WORDS.findall(text.lower() if self._lowercase else text))
        else:
            ids = self.tokenizer.encode(_SURROGATES.sub("\ufffd", text), add_special_tokens=False).ids
        truncated_count = len(ids) - self.settings.max_tokens
        if truncated_count <= 0:
            return ids, 0
        # The papers' windows drop the oldest text instead.
        start = self.settings.max_tokens // 2 if self.settings.window is None else 0
        return ids[:start] + ids[start + truncated_count :], truncated_count
