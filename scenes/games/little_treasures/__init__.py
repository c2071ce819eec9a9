"""A market under the floorboards."""
