"""What is laid over the table."""
