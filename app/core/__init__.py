"""What every other part stands on: settings, errors, events, language and time."""
