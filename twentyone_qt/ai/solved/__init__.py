"""The precomputed best strategy for two seats playing for chips under Standard rules."""
