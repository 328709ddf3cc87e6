"""Pure functions from predictions to decisions. No I/O and no clock."""
