-- Tells which code restores the room.
ALTER TABLE rooms ADD COLUMN kind TEXT NOT NULL DEFAULT 'table';
UPDATE rooms SET kind = 'labyrinth' WHERE code = 'labirintus';
