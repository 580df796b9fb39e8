"""The steps of `export`: finding the variant, writing its folder, and proving that."""
