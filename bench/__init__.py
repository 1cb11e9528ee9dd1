"""Measurements of the server. docs/performance.md has the figures and their method."""
