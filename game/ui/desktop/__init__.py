"""Joins the game to the real window and the system around it.

The interface's ctypes is all here.
"""
