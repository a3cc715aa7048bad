# What is said about a reader's OBJ models and their MTL files.
cause.limit.triangles: the model has more triangles than the limit of {0} million
cause.model.not_obj: there are no vertices or faces here, so this is not an OBJ model
cause.model.no_faces: the model has no faces, and points, lines and curves cannot be shown
cause.model.no_area: the faces have no area, so there is nothing to show
cause.model.number: “{0}” is not a number
cause.model.too_large: the number {0} is beyond the limit of 10¹⁵
cause.model.count: “{0}” is followed by {1} numbers, where it usually has {2}
cause.model.corner: “{0}” is not a corner of a face, such as 7, 7/2 or 7/2/5
cause.model.index: a face uses “{0}” number {1}, but there are {2}, counted from 1
cause.model.broken_faces: faces with a corner that has no position are left out ({0} here)
cause.model.normals: normals that cannot be used are worked out from the faces instead
cause.model.lines: lines are left out
cause.model.points: points are left out
cause.model.curves: free-form curves and surfaces are left out
cause.model.thin_faces: faces with fewer than three corners are left out
cause.model.statement: “{0}” statements are left out
cause.model.material: the material “{0}” is in no MTL file that the model names
cause.model.property: “{0}” is left out, since only a material's colour and its colour texture are drawn
cause.model.no_uvs: faces with no usable texture coordinates are drawn without their texture
cause.model.alpha: the clear parts of the texture are drawn opaque
