"""A made-up battle that shows how a scenario is played. It illustrates, and has no combat rules."""
