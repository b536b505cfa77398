"""A course on ordinary least squares and the normal equation."""

from importlib.util import find_spec

from lazy_loader import attach_stub

# The names in __init__.pyi load on first use: the command and its server need none.
__getattr__, __dir__, _names = attach_stub(__name__, __file__)
# Not the modules, or `import *` would replace a student's `data`.
__all__ = [name for name in _names if not find_spec(f"olsnb.{name}")]
