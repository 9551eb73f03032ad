"""Holds the benchmarks and the survey of deals, which `build/tasks.py` starts."""
