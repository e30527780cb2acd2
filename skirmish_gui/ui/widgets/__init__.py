"""Buttons, fields, dialogs and their style."""
