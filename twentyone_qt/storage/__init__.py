"""Match files, and the folder that keeps them."""
