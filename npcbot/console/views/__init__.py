"""What each page of the console shows, as plain data. The JSON routes give the same."""
