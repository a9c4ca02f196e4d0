"""The two-seat game for chips under Standard rules, which is solved."""
