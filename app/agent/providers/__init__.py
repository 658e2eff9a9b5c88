"""Language models: building them from the settings, their quirks and their failures."""
