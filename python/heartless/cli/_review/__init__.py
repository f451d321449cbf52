"""`heartless review`: what each decision of a played deal cost."""
