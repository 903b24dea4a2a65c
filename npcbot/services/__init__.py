"""Settings, the processes, and what each command does."""
