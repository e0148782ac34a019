"""How each engine spells what a query needs. One class for each, over `translation.dialect`."""
