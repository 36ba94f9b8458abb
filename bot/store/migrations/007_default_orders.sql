-- By game, the standing orders that a person starts each new one with.
ALTER TABLE people ADD COLUMN default_orders TEXT NOT NULL DEFAULT '{}';
