from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnout.errors import DataError
from turnout.text.decoding import decode_blocks, decode_bytes

PATH = Path("log.csv")
WESTERN_SAMPLES = [
    *["é", "€", "I paid £5", "José Muñoz", "Gebühr 5€ zurück", "¿Dónde está mi envío?"],
    "It’s “broken” – naïve £5",
    "Où est ma commande ? Ça a été débité deux fois, c'est très sûr. À bientôt",
    "Não recebi as informações de cobrança. Você está aí? Pedido nº 5, £20",
    "Dov'è il mio pacco? Perché così",
    "Hvor er min pakke? Jeg vil gerne købe én",
]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_short_western_files_are_decoded(encoding):
    for sample in WESTERN_SAMPLES:
        text = f"text,route\n{sample},billing\n"
        assert decode_bytes(text.encode(encoding), PATH) == text


@pytest.mark.parametrize("sample", WESTERN_SAMPLES)
def test_one_accented_row_in_a_long_file_is_decoded(sample):
    text = "where is it,shipping\n" * 12_000 + f"{sample},billing\n" + "where is it,shipping\n" * 3000
    assert decode_bytes(text.encode("cp1252"), PATH) == text


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters="\ufeff")), st.integers(4, 40)
)
def test_valid_utf8_is_decoded_at_any_block_size(text, block_size):
    data = f"text\r\né{text}\r\n".encode()
    blocks = [data[start : start + block_size] for start in range(0, len(data), block_size)]
    assert "".join(decode_blocks(blocks, PATH)) == f"text\né{text}\n"


@pytest.mark.parametrize(
    ("sample", "encoding"),
    [
        ("Gebühr zurück", "cp1252"),
        ("Где мой заказ?", "cp1251"),
        ("我的订单在哪里", "gb18030"),
        ("Siparişim nerede? Paramı geri istiyorum", "cp1254"),
        ("Kde je můj balík? Prosím o vrácení peněz", "cp1250"),
        ("Proszę o zwrot", "cp1250"),
    ],
)
def test_detected_code_page_is_logged_with_an_excerpt(sample, encoding, caplog):
    text = f"text,route\n{sample},billing\n"
    assert decode_bytes(text.encode(encoding), PATH) == text
    assert all(part in caplog.text for part in (encoding, sample[:12], "--encoding"))


def test_explicit_encoding_overrides_detection(caplog):
    assert decode_bytes("é ü €".encode("cp1252"), PATH, "cp1252") == "é ü €"
    assert not caplog.text


def test_mixed_encodings_are_not_decoded_silently(caplog):
    decode_bytes("café\n".encode() * 30 + "café\n".encode("cp1252"), PATH)
    assert "--encoding" in caplog.text


@pytest.mark.parametrize(("data", "encoding"), [(b"a\n\xe9", "utf-8"), (b"a\n\0\0\0\0\x01\xff\0", None)])
def test_undecodable_bytes_are_rejected_with_their_line_number(data, encoding):
    with pytest.raises(DataError, match=r"line 2: this is not utf-8 text.*--encoding"):
        decode_bytes(data, PATH, encoding)
