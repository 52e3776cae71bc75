"""The state of the page. Commands change it, and the view shows it."""
