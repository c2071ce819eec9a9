"""Little People in a Blender, by Gogolski."""
