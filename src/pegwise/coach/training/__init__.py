"""Positions to practise on: generated drills, and a player's own mistakes."""
