"""Builds the executables and installers that players download, and tries them."""
