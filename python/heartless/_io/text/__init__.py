"""Deals as people type them. `lines` says what each line is, `sheet` gathers the lines of one
deal, `layout` finds its hands, and `notes` reads the words around them.
"""
