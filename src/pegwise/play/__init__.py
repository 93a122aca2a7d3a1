"""A table: its seats, whose turn it is, the computer's moves, and what each seat may see."""
