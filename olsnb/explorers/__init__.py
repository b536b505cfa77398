"""Live pictures for the lessons. Each shows as the last line of a notebook cell."""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)  # see __init__.pyi
