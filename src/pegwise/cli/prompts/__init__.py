"""Games at a prompt: read a line, call the service, show what it answers."""
