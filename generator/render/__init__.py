"""Pages to PDF and PNG."""
