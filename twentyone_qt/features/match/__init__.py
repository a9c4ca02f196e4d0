"""Playing the open match, alone or by passing the machine round."""
