"""What can happen to one table: its game, its seats, its deck and its talk."""
