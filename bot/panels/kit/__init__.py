"""What every message is made from: screens, buttons and menus, and safe text."""
