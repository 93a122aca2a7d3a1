"""The compiled parts of the solver. docs/solver.md explains how they fit together."""
