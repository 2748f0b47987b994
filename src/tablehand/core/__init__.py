"""What any game needs: chance, dice, cards, checked text, limits and refusals. No Qt."""
