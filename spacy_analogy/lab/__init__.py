"""The morphology lab: a local web page for adding words, and for trying analogies and texts."""
