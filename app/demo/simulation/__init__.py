"""What the marketplaces' simulators share: serving, faults, rate limits, and answers made from a schema."""
