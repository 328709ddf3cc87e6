"""HAN, textReg and CBA, as G3M describes them.

Each takes the word vectors [messages, T, WORD_SIZE] of several dialogs, a token mask, and the
dialogs' lengths. It gives a vector [messages, SIZE] for the history that ends at each message.
"""

import torch
from torch import nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

WORD_SIZE, SIZE = 64, 96
WIDTHS = (3, 4, 5)


class Convolutions(nn.Module):
    def __init__(self):
        super().__init__()
        self.kernels = nn.ModuleList(
            nn.Conv1d(WORD_SIZE, SIZE // len(WIDTHS), width, padding=width - 1, bias=False)
            for width in WIDTHS
        )

    def forward(self, words):
        """Padding is zero and there is no bias, so it cannot change the maximum."""
        return torch.cat([kernel(words.mT).amax(dim=2).relu() for kernel in self.kernels], dim=1)


class AttentiveGRU(nn.Module):
    """A bidirectional GRU, and attention over its states."""

    def __init__(self, input_size):
        super().__init__()
        self.gru = nn.GRU(input_size, SIZE // 2, bidirectional=True)
        self.attention = nn.Sequential(nn.Linear(SIZE, SIZE), nn.Tanh(), nn.Linear(SIZE, 1, bias=False))

    def forward(self, sequences, lengths):
        packed = pack_padded_sequence(sequences, lengths.cpu(), batch_first=True, enforce_sorted=False)
        states, _ = pad_packed_sequence(self.gru(packed)[0], batch_first=True)
        padding = torch.arange(states.shape[1], device=states.device) >= lengths[:, None]
        weights = self.attention(states).masked_fill(padding[..., None], -torch.inf).softmax(dim=1)
        return (weights * states).sum(dim=1)


def gather_histories(utterances, lengths):
    """For each message, its dialog's utterances up to it [messages, longest, SIZE], and how many they are."""
    positions = torch.cat([torch.arange(length) for length in lengths]).to(utterances.device)
    last_indices = torch.arange(len(positions), device=positions.device)[:, None]
    steps = torch.arange(max(lengths), device=positions.device)
    return utterances[torch.minimum(last_indices - positions[:, None] + steps, last_indices)], positions + 1


class HAN(nn.Module):
    def __init__(self):
        super().__init__()
        self.utterance, self.dialog = AttentiveGRU(WORD_SIZE), AttentiveGRU(SIZE)

    def forward(self, words, mask, lengths):
        return self.dialog(*gather_histories(self.utterance(words, mask.sum(dim=1)), lengths))


class TextReg(nn.Module):
    """Convolutions with a maximum over the whole history, then a hidden layer."""

    def __init__(self):
        super().__init__()
        self.utterance, self.hidden = Convolutions(), nn.Linear(SIZE, SIZE)

    def forward(self, words, mask, lengths):
        return self.hidden(gather_histories(self.utterance(words), lengths)[0].amax(dim=1)).relu()


class CBA(nn.Module):
    def __init__(self):
        super().__init__()
        self.utterance, self.dialog = Convolutions(), AttentiveGRU(SIZE)

    def forward(self, words, mask, lengths):
        return self.dialog(*gather_histories(self.utterance(words), lengths))
