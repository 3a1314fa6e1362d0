### The private rooms of the living.

den-moved = The den is here from now on. Write nothing more in the earlier group DM.
