"""Everything on screen: the scene manager, the menus, the shared table and each game's look."""
