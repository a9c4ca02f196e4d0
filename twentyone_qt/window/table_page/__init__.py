"""The table and its surroundings. Others call the methods of `TablePage`, never its widgets."""
