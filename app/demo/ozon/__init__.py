"""A simulator of Ozon's Seller and Performance APIs."""
