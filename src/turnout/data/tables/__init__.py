"""Table reading: `loading` loads cells, `columns` parses them, `conversations` assembles the rows."""
