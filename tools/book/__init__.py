"""The course as a static site, which is also its handout."""
