"""Names, lengths, faults and the language that they are said in."""
