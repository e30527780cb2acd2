"""The set-up sheet, the pack, the templates and the battle report."""
