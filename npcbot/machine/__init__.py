"""The user's computer: folders, child processes, downloads and how problems are reported."""
