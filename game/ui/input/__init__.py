"""Turns keys, buttons and the pointer into actions."""
