"""The lessons as homework: without their solutions, or as an nbgrader course."""
