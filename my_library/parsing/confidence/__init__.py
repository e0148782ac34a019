"""How sure a parser's answer is, and when to decline."""
