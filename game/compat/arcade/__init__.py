"""The arcade of 1.1, which had levels and no pot. It still plays, under its released names."""
