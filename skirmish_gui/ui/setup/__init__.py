"""From the start screen to the deployment zones."""
