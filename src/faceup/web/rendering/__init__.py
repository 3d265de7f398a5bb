"""Pages, and the previews of links."""
