"""The real window and the system around it. All use of ctypes is here."""
