"""Morphology from a bare word list: grids, segmentation and the regularity of relations."""
