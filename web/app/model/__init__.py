"""What the page knows. Commands change it, and the view shows it."""
