"""The SQLite file: writing, reading, backups, repair and import."""
