"""Messages, languages and dates."""
