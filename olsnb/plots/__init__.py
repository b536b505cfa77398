"""The course's pictures, drawn with matplotlib. Nothing here knows of widgets."""

from lazy_loader import attach_stub

__getattr__, __dir__, __all__ = attach_stub(__name__, __file__)  # see __init__.pyi
