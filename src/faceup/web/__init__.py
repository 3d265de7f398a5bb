"""The HTTP server. `app` puts its folders together."""
