"""Rule tables, fonts, icons, translations and examples, installed as skirmish_gui.resources."""
