"""The game as values: cards, rules, deals and positions. Each rule is stated once, here."""
