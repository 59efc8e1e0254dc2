"""The steps from a saved spreadsheet to rows under their headers."""
