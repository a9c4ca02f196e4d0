"""The page that shows the table, with its buttons, log, coach panel and sounds."""
