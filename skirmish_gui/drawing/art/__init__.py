"""The vector art of each kind of terrain, drawn to fit any outline."""
