"""map.html: one page that holds everything it shows."""
