"""The steps that pack the static site. They need the standard library, pip and npm."""
