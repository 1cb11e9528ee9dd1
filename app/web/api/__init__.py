"""The JSON API. docs/api.md is its manual, and its shapes are promised."""
