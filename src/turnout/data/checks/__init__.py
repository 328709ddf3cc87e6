"""The `turnout check` report: label counts, probable mistakes and trainable tasks."""
