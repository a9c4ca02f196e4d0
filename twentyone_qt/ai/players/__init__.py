"""How the simple levels and the characters choose."""
