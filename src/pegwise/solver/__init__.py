"""Counting codes, and choosing guesses.

Only the `engine` package imports Numba, and only when a guess is searched for.
"""
