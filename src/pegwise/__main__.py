"""`python -m pegwise`. Python puts the current folder first in the import path, so a math.py there would be run."""

import os
import sys

if __name__ == "__main__":
    # The folder stays only if Pegwise itself is installed in it.
    if not sys.flags.safe_path and __file__ != os.sep.join([sys.path[0], "pegwise", "__main__.py"]):  # noqa: PTH118
        del sys.path[0]

    from pegwise.cli import main

    main()
