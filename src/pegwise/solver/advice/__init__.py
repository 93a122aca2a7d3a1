"""All advice during play. It needs only NumPy, and counts its effort in work, so all machines agree."""
