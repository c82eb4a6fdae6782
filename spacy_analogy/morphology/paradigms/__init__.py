"""Paradigm functions at work: they hold a dictionary, and inflect and analyse new words."""
