"""Advice on a decision, the counting behind it, and the reasons that are given for it."""
