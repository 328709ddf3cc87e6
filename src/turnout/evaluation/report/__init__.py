"""The self-contained HTML report of `turnout evaluate --report`."""

from turnout.errors import require_extra

require_extra("analyse", "jinja2", "matplotlib")
