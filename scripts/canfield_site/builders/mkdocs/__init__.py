"""Markdown to HTML with MkDocs: the plugin, and how it gets on with its neighbours."""
