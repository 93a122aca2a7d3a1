"""Grading someone's own breaker: `games` plays it, `decisions` finds where it lost, and `report` sums up."""
