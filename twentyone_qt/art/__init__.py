"""How things are drawn, for the table and the dialogs alike: colours, tiles, chips and faces."""
