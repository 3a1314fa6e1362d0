"""From what a person typed or pressed to the handler that answers it."""
