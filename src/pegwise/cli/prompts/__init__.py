"""Games at a prompt: read a line, call the API, show what it answers."""
