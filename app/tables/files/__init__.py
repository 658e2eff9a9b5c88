"""A chat's files: attachments in, exports out."""
