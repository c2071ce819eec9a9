"""Draws the tile layers of a TMX map, whose tilesets are SVG files."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
import pytmx
from pygame import Rect, Surface

from sprites.canvas import Frame
from sprites.paint import blank, rasterise


class Cell(NamedTuple):
    """A tile as it was laid in Tiled. `box` is where, in design units, and `kind` its type."""

    column: int
    row: int
    kind: str
    box: tuple[int, int, int, int]
    sheet: Path
    cut: tuple[int, int, int, int]
    sheet_size: tuple[int, int]


@cache
def read_cells(path: Path) -> tuple[Cell, ...]:
    """Bottom layer first. A layer's offset is its place on the table."""
    tiled, cells = pytmx.TiledMap(str(path)), []
    w, h = tiled.tilewidth, tiled.tileheight
    for layer in (tiled.layers[n] for n in tiled.visible_tile_layers):
        for column, row, gid in (each for each in layer.iter_data() if each[2]):
            sheet, cut, _ = tiled.get_tile_image_by_gid(gid)
            kind = (tiled.get_tile_properties_by_gid(gid) or {}).get("type") or ""
            box = int(layer.offsetx) + column * w, int(layer.offsety) + row * h, w, h
            tileset = tiled.get_tileset_from_gid(gid)
            size = tileset.width, tileset.height
            cells.append(Cell(column, row, kind, box, Path(sheet), cut, size))
    return tuple(cells)


@lru_cache(maxsize=2)
def paint_map(path: Path, frame: Frame) -> tuple[Surface, Rect]:
    """One picture of the whole map, and where it goes. It stretches as a layout's spots do."""
    cells = read_cells(path)
    places = [frame.stretch(*cell.box) for cell in cells]
    area = places[0].unionall(places)
    picture = blank(area.size)
    # At a whole number of times its size, a sheet's tiles begin and end on whole pixels.
    times = 1 + int(max(place.w / cell.box[2] for place, cell in zip(places, cells, strict=True)))
    sheets = {
        sheet: rasterise(sheet.read_text("utf-8"), times * w, times * h)
        for sheet, (w, h) in {cell.sheet: cell.sheet_size for cell in cells}.items()
    }
    for cell, place in zip(cells, places, strict=True):
        tile = sheets[cell.sheet].subsurface([times * edge for edge in cell.cut])
        picture.blit(pygame.transform.smoothscale(tile, place.size), place.move(-area.x, -area.y))
    return picture, area
