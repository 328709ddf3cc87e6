"""Words to token ids with a WordPiece vocabulary."""

from typing import Any

from tokenizers.models import WordPiece


class WordPieceEncoder:
    """Most words are whole tokens, and a dict finds those several times faster than `model` does."""

    def __init__(self, vocabulary: dict[str, int], model: WordPiece) -> None:
        self._get_token_id, self._split_word = vocabulary.get, model.tokenize

    def encode_words(self, words: list[str]) -> list[int]:
        whole_word_ids: list[Any] = list(map(self._get_token_id, words))
        if None not in whole_word_ids:
            return whole_word_ids
        token_ids = []
        for word, token_id in zip(words, whole_word_ids, strict=True):
            if token_id is None:
                token_ids += [piece.id for piece in self._split_word(word)]
            else:
                token_ids.append(token_id)
        return token_ids
