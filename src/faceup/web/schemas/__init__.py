"""The JSON that answers carry."""
