"""The headers that a host should send: the Content Security Policy, and those in netlify.toml."""

import base64
import hashlib
import re
import tomllib
from collections.abc import Sequence
from fnmatch import fnmatchcase

from .errors import BuildError
from .scripts import guard_script
from .sources import ROOT, read_text

Rules = dict[str, dict[str, str]]
"""Headers by a pattern of paths."""

ORIGIN = re.compile(r"https?://[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]+)?/?", re.IGNORECASE)


def header_rules(origins: Sequence[str]) -> Rules:
    """Return the header rules for a site that is served from these origins."""
    tables = tomllib.loads(read_text(ROOT / "netlify.toml"))["headers"]
    rules = {table["for"]: table["values"] for table in tables}
    rules["/*"]["Content-Security-Policy"] = _policy(origins)
    return rules


def headers_for(path: str, rules: Rules) -> dict[str, str]:
    matching = (values for pattern, values in rules.items() if fnmatchcase(path, pattern))
    return {name: value for values in matching for name, value in values.items()}


def headers_file(rules: Rules) -> str:
    """Return the rules as the text of a `_headers` file, which Netlify reads."""
    lines = []
    for pattern, values in rules.items():
        lines += [pattern, *(f"  {name}: {value}" for name, value in values.items())]
    return "\n".join(lines) + "\n"


def integrity(content: bytes) -> str:
    """Return the content's hash in the form that browsers use for integrity checks."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _policy(origins: Sequence[str]) -> str:
    """Return the Content Security Policy for a site that is served from these origins."""
    for origin in origins:
        if not ORIGIN.fullmatch(origin):
            raise BuildError(f"{origin!r} is not an origin such as https://golf.example")
    # In a sandboxed frame WebKit takes 'self' to mean nothing, so the site is named too.
    site = " ".join(["'self'", *dict.fromkeys(origin.rstrip("/") for origin in origins)])
    # There is no frame-ancestors: any site may embed the game.
    return (
        "default-src 'none'; "
        f"script-src {site} 'wasm-unsafe-eval' '{integrity(guard_script().encode())}'; "
        f"style-src {site}; font-src {site}; img-src {site} data:; connect-src {site}; "
        f"manifest-src {site}; worker-src {site}; frame-src {site}; "
        "base-uri 'none'; form-action 'none'"
    )
