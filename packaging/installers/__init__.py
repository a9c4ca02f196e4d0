"""What build.py makes for each system, and the files that go into it."""
