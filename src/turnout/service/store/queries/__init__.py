"""Read-only queries for reports and pages."""
