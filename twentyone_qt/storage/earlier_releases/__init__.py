"""The importer of what releases before 1.2 stored. No other code knows their formats."""
