"""A course on ordinary least squares and the normal equation."""
