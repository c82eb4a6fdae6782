"""Find structure in word lists."""
