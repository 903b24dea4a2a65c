"""The longer jobs that abilities share: running a plan, exploring, finding targets, and building."""
