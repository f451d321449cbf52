"""Deals as people type them. `lines` says what each line is, `sheet` gathers the lines of one
deal, `layout` finds its hands, and `notes` reads the words around them. `tricks` finds and reads a
list of tricks, which `play` turns into a record's plays.
"""
