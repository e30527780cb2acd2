"""From the first roll to the deployment zones."""
