"""The content security policy: the page loads its own files, and sends nothing anywhere else."""

import base64
import hashlib

from pegwise.coach.sheet import STYLE


def hash_of(contents: bytes) -> str:
    """As a policy, or a check of integrity, writes it."""
    return f"sha256-{base64.b64encode(hashlib.sha256(contents).digest()).decode()}"


def _written(directives: dict[str, str]) -> str:
    return "; ".join(f"{name} {sources}" for name, sources in directives.items())


_EVERYWHERE = {
    "default-src": "'none'",
    "script-src": "'self'",
    # A puzzle sheet that the page opens is held to the page's policy, and carries its own style.
    "style-src": f"'self' '{hash_of(STYLE.encode())}'",
    "img-src": "'self'",
    "connect-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'self'",
}
SERVER_POLICY = _written(_EVERYWHERE | {"frame-ancestors": "'none'"})
SITE_POLICY = _written(_EVERYWHERE | {"script-src": "'self' 'wasm-unsafe-eval'", "manifest-src": "'self'"})
"""It stands in the page itself, where browsers do not accept frame-ancestors."""
