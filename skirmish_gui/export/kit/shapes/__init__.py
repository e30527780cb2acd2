"""The shapes that paper can take. Each module makes one sort of body."""
