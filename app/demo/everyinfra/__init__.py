"""A simulated EveryInfra data service. Every listing, shop and buyer in it is invented."""
