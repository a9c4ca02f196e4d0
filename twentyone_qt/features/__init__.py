"""One folder for each feature, with its logic, queries, words and screens.

A feature may import `people`, and no other.
"""
