"""What to change in the shop, and what each change did."""
