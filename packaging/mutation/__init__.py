"""The pieces of `mutate.py`: what is mutated, how, and the running of the tests."""
