"""What happens when time passes: deadlines, and computer players' turns."""
