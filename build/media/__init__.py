"""Makes the files that are generated and then committed, such as sounds and translations."""
