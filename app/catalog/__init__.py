"""The index of a service's methods: build, match, validate, search."""
