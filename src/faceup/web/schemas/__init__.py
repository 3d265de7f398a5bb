"""The JSON that requests and answers carry."""
