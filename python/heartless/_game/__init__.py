"""The wrappers of cards, rules, states, views and matches."""
