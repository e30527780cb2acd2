"""Frozen values. Lengths are inches from the top-left corner; angles are degrees, clockwise."""
