"""The tools, a module for each family. They import their heavy parts only when called."""
