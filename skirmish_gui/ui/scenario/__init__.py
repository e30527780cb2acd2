"""The scenario editor: sentences with fields, beside a sample table."""
