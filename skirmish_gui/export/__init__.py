"""Sheets, templates, packs and pictures."""
