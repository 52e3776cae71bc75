"""Cards, rules, deals, positions and games. Each rule of Golf is stated once, in this package."""
