"""The browser app's files, bundles and translations."""
