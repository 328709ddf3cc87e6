"""Selection of a table loader by file suffix."""

from collections.abc import Callable
from pathlib import Path

from turnout.data.files import get_format_suffix, read_bytes
from turnout.data.options import ReadOptions
from turnout.data.tables.delimited import read_delimited
from turnout.data.tables.raw_table import RawTable, build_table
from turnout.data.tables.workbook import read_workbook
from turnout.errors import DataError, require_extra


def load_table(path: Path, options: ReadOptions) -> RawTable:
    return _LOADERS[get_format_suffix(path)](path, options)


def _read_parquet(path: Path, options: ReadOptions) -> RawTable:
    require_extra("analyse", "polars")
    import polars

    try:
        frame = polars.read_parquet(read_bytes(path))
    except (polars.exceptions.PolarsError, polars.exceptions.PanicException, OSError):
        raise DataError(f"{path}: not a Parquet file, or corrupt. Export it again.") from None
    # Cast in Polars: float32 3.3 stays "3.3", and an id column that nulls made float loses its ".0".
    floats = polars.selectors.float().cast(polars.String).str.strip_suffix(".0")
    frame = frame.with_columns(floats, polars.selectors.binary().cast(polars.String, strict=False))
    return build_table(f"{path}, row", enumerate([frame.columns, *frame.rows()]), options)


_LOADERS: dict[str, Callable[[Path, ReadOptions], RawTable]] = {
    **dict.fromkeys([".csv", ".tsv", ".tab", ".txt"], read_delimited),
    **dict.fromkeys([".xlsx", ".xlsm", ".xls", ".ods"], read_workbook),
    **dict.fromkeys([".parquet", ".pq"], _read_parquet),
}
TABLE_SUFFIXES = frozenset(_LOADERS)
