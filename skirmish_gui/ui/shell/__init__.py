"""The application, the main window, and its commands and menus."""
