"""Deals as people type them.

`tokens` cuts a line into words, `grammar` reads them as facts, and `lines` says what the line is.
`context` corrects that by the lines around it. `sheet` gathers the lines of one deal, and `deal`
makes a record of them, with the help of `hands`, `tricks` and `table_plan`.
"""
