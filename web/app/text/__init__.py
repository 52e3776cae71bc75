"""Every word that the page's Python shows or says."""
