"""Pegwise in a browser, with no server. A worker runs this under Pyodide, and hands it the page's requests."""
