"""Compiles the engine, giving way to whatever else is running."""

import os

from pegwise.solver.advice.compiled.backend import load_engine

if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    load_engine()
