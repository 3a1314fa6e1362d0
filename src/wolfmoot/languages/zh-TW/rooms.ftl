### The private rooms of the living.

den-moved = 狼窩從現在起改到這裡，請別再到先前的群組私訊發言。
