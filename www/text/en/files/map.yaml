# What is said about Tiled maps and CSV grids.
cause.xml.syntax: this is not valid XML ({0})
cause.xml.entity: it defines an XML entity, which is not supported
cause.limit.map: it is {0} × {1} cells, and the limit is {2} a side
cause.limit.cells: the layers together have more cells than the limit of {0} million
cause.limit.far: it has cells further from the origin than the limit of {0}
cause.limit.pixels: the pictures together have more pixels than the limit of {0} million
cause.tiled.unknown: this is neither XML nor JSON, so it is not a file of Tiled
cause.tiled.not_a_map: this is not a Tiled map
cause.tiled.only_a_tileset: this is a tileset, which has no cells to show. Open it together with a map that uses it
cause.tiled.not_a_tileset: this is not a Tiled tileset
cause.tiled.not_a_template: this is not a Tiled template
cause.tiled.cycle: the reference “{0}” makes a cycle or a chain of references, which Tiled does not allow
cause.tiled.choice: "{0} is not supported, only: {1}"
cause.tiled.layer_type: a layer of the type “{0}” is not supported
cause.tiled.cell_count: there are {0} cells, and the declared size needs {1}
cause.tiled.not_a_gid: “{0}” is not a gid
cause.tiled.base64: the base64 is damaged
cause.tiled.packed: the compressed cells are damaged or cut short
cause.tiled.gid: the cell ({1}, {2}) has the gid {0}, which is out of the range of the tilesets
cause.tiled.object_gid: the object has the gid {0}, which is out of the range of the tilesets
cause.tiled.frame: an animation is left out, since its tileset has no tile {0}
cause.tiled.columns: the tileset declares {0} columns and its picture has {1}, so ids may show other tiles than were meant
cause.tiled.shapes: objects that are shapes or text are not drawn ({0} here)
cause.tiled.unused: tiles that the map does not use are left out, since their pictures are missing ({0} here, starting with “{1}”)
cause.tiled.unneeded: nothing visible uses what could not be read, and a saved map still refers to it
cause.tiled.strays: gids that have no tile are drawn as a red cross, and saved as they are ({0} here)
cause.tiled.hidden_cells: the hidden layer “{0}” is left empty from there on, and is saved so
cause.tiled.ignored: "{0} cannot be used here, so the field has its usual value"
cause.tiled.blend_mode: the blend mode “{0}” is not supported, so the layer is drawn in the normal way
cause.tiled.unknown_field: “{0}” is not known here, so it has no effect on the picture
cause.tiled.save.atlas: Tiled needs the picture {0} beside it. Save that with “Atlas”, or save as TMX, which holds its own tiles
cause.tiled.save.embedded: Tiled 1.8 shows no picture that is embedded in JSON, though it does in TMX
cause.tiled.save.nesting: it is nested more deeply than the limit of {0} levels, so it will open in Tiled but not here
cause.tiled.save.field: the field “{0}” cannot be written in XML and is left out
cause.tiled.save.character: XML cannot hold the control characters of “{0}”, so they are left out
cause.tiled.save.strays: cells whose ids have no tile in the picture are saved as empty ({0} here)
cause.tiled.save.no_atlas: no tileset of this map is a single picture
cause.csv.no_grid: there is no row of numbers in it
cause.csv.id: “{0}” is not a tile id, which is a whole number from −1 to {1}
cause.csv.ragged: this row has {0} cells, and others have {1}
cause.csv.limit: the grid is larger than the limit of {0} cells a side
cause.csv.title: the title “{0}” is skipped
cause.csv.blank_row: rows with no values are skipped
cause.csv.pictures: "{0} pictures came with the grid, so it is shown in plain colours. Bring just one, or name it like the grid"
cause.csv.save.no_layer: the map has no tile layer
cause.csv.save.one_layer: CSV holds only the ids of the layer “{0}”, with no other layers, tilesets, objects or properties
