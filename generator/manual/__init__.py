"""What is generated from the description of the format: schemas and the reference page."""
