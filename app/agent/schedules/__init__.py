"""Recipes, questions and analyses that run on time."""
