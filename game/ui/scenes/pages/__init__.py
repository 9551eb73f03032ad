"""The pages that each fit in one module."""
