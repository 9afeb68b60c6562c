"""The board in play: the camera, and all that stands or moves on the map."""
