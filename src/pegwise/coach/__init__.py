"""Turns the solver's numbers into reasons. Everything here works from a board, so it cannot see a secret."""
