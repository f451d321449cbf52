"""Cards, seats, rules, states, views, matches and their records.

Higher layers import what they need from here, and not from the modules behind it.
"""
