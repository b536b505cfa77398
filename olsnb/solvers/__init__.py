"""Least-squares solvers: arrays in, coefficients out."""
