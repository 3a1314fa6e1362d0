"""What every game is made of: state, steps, questions, events and the engine that runs them."""
