"""Full pictures: the title and the story panels."""
