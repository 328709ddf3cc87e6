"""One module per page. Each has `add_routes`, and a template of the same name."""
