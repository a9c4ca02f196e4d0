"""What regenerate.py runs: each writes files that are kept in the repository."""
