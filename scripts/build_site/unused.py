"""What the site never imports, and so leaves out. Each is a pattern for a file's path."""

from fnmatch import fnmatchcase

_STANDARD = """
    _pyrepl dbm html/parser http multiprocessing unittest wsgiref xml xmlrpc tomllib
    _markupbase _pydatetime _pyio argparse bdb cmd compileall configparser cProfile difflib doctest fileinput ftplib
    imaplib mailbox modulefinder optparse pdb pickletools plistlib poplib profile pstats pydoc smtplib socketserver
    symtable tarfile trace tracemalloc wave
"""
STANDARD_LIBRARY = [f"{name}[./]*" for name in _STANDARD.split()]

# Not ma: np.unique, np.median and others import it when they are first called.
_NUMPY = "_pyinstaller char conftest core ctypeslib doc f2py fft matlib polynomial random testing"
LIBRARIES = [
    *(f"numpy/{name}[./]*" for name in _NUMPY.split()),
    *("*/tests/*", "*_tests.*", "*.pyi", "*.pxd", "*.pyd", "*.c", "numpy/_core/include/*", "numpy/_core/lib/*"),
    *("*/lapack_lite.*", "*/_simd.*", "pydantic/v1/*", "pydantic/mypy.py", "*.dist-info/RECORD", "*.dist-info/sboms/*"),
    # It has plain Python beside its compiled modules, and reads one small file at a time.
    *("charset_normalizer/*.so", "*__mypyc*"),
]

_OURS = """
    cli web library game/histogram coach/breakers coach/notebook
    solver/engine solver/search
"""
PEGWISE = ["*/__pycache__/*", *(f"pegwise/{name}[./]*" for name in _OURS.split())]


def is_among(name: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)
