"""Internal. Plain values that cross the layers."""
