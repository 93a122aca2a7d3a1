"""How the engine is compiled, and how its machine code is saved and loaded."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.registry import cpu_target

from pegwise.solver.engine import cache_folder
from pegwise.solver.engine.frozen import frozen_constants

F = TypeVar("F", bound=Callable[..., Any])

_TRIPLE, _CPU, _FEATURES = cpu_target.target_context.codegen().magic_tuple()
CPU_FEATURES = sorted(_FEATURES.split(","))
"""Those that Numba compiles for, which its settings can make other than this machine's."""
FOLDER = cache_folder.root() / cache_folder.build_name()
cache_folder.clear_unused(beside=FOLDER)

# Without Numba's runtime nothing can be allocated, and so threads never contend over reference counts.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


class _CheckedCache(NullCache):
    """One file for each signature, named after all that decides its code.

    Numba's own cache runs damaged code, overlooks constants, and has an index that processes race to write.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        """None has Numba compile the function, and then save it."""
        saved = cache_folder.read(self._path(signature))
        if saved is None:
            return None
        context.refresh()
        return CompileResult._rebuild(context, *pickle.loads(saved))

    def save_overload(self, signature: Any, result: Any) -> None:
        assert not result.library.has_dynamic_globals, "Code that holds an address is of no use to another process."
        cache_folder.write(self._path(signature), serialize.dumps(result._reduce()))

    def _path(self, signature: Any) -> Path:
        function = self._function
        target = _TRIPLE, _CPU, CPU_FEATURES
        key = cache_folder.digest(function.__module__, str(signature), target, frozen_constants(function))
        return FOLDER / f"{function.__name__}-{key}.code"


def entry(function: F) -> F:
    """Called from Python, and cached along with everything that it calls."""
    dispatcher = numba.njit(**_OPTIONS)(function)
    dispatcher._cache = _CheckedCache(function)
    return cast(F, dispatcher)


def compiled(function: F) -> F:
    """Called only from other compiled code."""
    return cast(F, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """Copied into each caller, so that a constant argument unrolls its loops."""
    return cast(F, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def spliced(function: F) -> F:
    """Made part of its caller before either is compiled, so that `recurse` in it calls the caller.

    It also spares compiling a large function once more for each small one that calls it.
    """
    return cast(F, numba.njit(inline="always", **_OPTIONS)(function))
