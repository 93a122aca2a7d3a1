"""The server: routes that hand out views and take moves, and the pages that show them."""
