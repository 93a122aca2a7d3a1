"""How the engine is compiled, and how its machine code is saved and loaded."""

import inspect
import pickle
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.registry import cpu_target

from pegwise.solver.engine import cache_folder

_CONSTANT = (int, float, str, bytes, tuple, np.generic)


def frozen_constants(function: Callable[..., Any]) -> list[tuple[str, object]]:
    """By name, for the function and for all that it calls in its own package, intrinsics included."""
    package = _package(function)
    constants: list[tuple[str, object]] = []
    reached = [function]
    for caller in reached:
        for name, value in _values_in(caller):
            if isinstance(value, _CONSTANT):
                constants.append((name, value))
            elif isinstance(value, np.ndarray):
                constants.append((name, (value.dtype, value.tolist())))
            elif callable(value):
                called = inspect.unwrap(value)
                if isinstance(called, FunctionType) and _package(called) == package and called not in reached:
                    reached.append(called)
    return constants


def _values_in(function: Callable[..., Any]) -> Iterator[tuple[str, object]]:
    """Its globals, the attributes that it may take from modules, and what it carries with it."""
    code = function.__code__
    names = sorted(_names_in(code))
    used = {name: function.__globals__[name] for name in names if name in function.__globals__}
    yield from used.items()
    for module in filter(inspect.ismodule, used.values()):
        yield from ((name, vars(module)[name]) for name in names if name in vars(module))
    yield from zip(code.co_freevars, (cell.cell_contents for cell in function.__closure__ or ()), strict=True)
    yield from (("literal", value) for value in code.co_consts)
    yield "defaults", function.__defaults__
    yield "bytecode", code.co_code


def _names_in(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(_names_in(inner) for inner in code.co_consts if isinstance(inner, CodeType)))


def _package(function: Callable[..., Any]) -> str:
    return function.__module__.partition(".")[0]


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
