"""The commands, and the registry that they and the Python API share. Only this package knows Hydra."""
