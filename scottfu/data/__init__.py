"""The types of levels, fighters and rules, and the code that finds, reads and checks them."""
