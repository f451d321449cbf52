"""Cards, seats and deals for people to look at: words, diagrams, tables and pictures."""
