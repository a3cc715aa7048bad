# What is said about a reader's models: OBJ with its MTL files, and glTF.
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

cause.limit.values: its JSON holds more values than the limit of {0} million
cause.limit.items: there are more of these than the limit of {0} million
cause.limit.vertices: a mesh has more vertices than the limit of {0} million
cause.limit.reads: its morph targets, joints and sparse accessors come to more values than the limit of {0} million
cause.limit.textures: the textures are too many or too large together, so those after the first {0} are left out
cause.gltf.unknown: this is not a glTF model, which is JSON that gives its “asset.version”
cause.gltf.version: this is glTF {0}, and only glTF 2.0 can be read
cause.gltf.no_json: the file is damaged, as its first chunk is not JSON
cause.gltf.required: it cannot be read without {0}, which is not supported; export it again without that
cause.gltf.value: it is {0}, which glTF does not allow here
cause.gltf.index: it uses “{0}”, but there are {1}, counted from 0
cause.gltf.beyond: it reaches to byte {0} of data that has only {1}
cause.gltf.too_few: it has {0} elements, where {1} are needed
cause.gltf.no_data: it does not say where its data is
cause.gltf.base64: its embedded data is not valid Base64
cause.gltf.sparse: its sparse indices are not whole numbers in rising order
cause.gltf.cycle: the node is its own ancestor
cause.gltf.no_meshes: the scene has no meshes, so there is nothing to show
cause.gltf.no_positions: a primitive with no positions is left out
cause.gltf.vertex: a face uses vertex {0}, but there are {1}, counted from 0
cause.gltf.uv: texture coordinates that are not numbers are taken as 0
cause.gltf.joint: a joint is not in the scene, so the mesh is shown without its skeleton
cause.gltf.scenes: of its {0} scenes, only the default one is shown
cause.gltf.extension: the extension {0} is left out
cause.gltf.animations: animations are not played
cause.gltf.cameras: its cameras are not used
cause.gltf.unshown: only a material's base colour and its texture are drawn, and not {0}
cause.gltf.alpha: transparent materials are drawn opaque
cause.gltf.wrap: a texture that is clamped along only one axis is stretched where it reaches far past its edge
cause.gltf.other_coordinates: a map is left out where its texture coordinates are not those of the material's first map
cause.model.no_rig: the model has no skin and no animation to play, so it stands still
cause.gltf.no_clips: the model has a skin but no animation to play, so it stands still
cause.gltf.morphing: the animation of morph targets is left out
cause.gltf.influences: a vertex follows only the four joints with the greatest weights
cause.gltf.times: the times of its keys go backwards, so it is left out
cause.limit.joints: it has more nodes or joints to pose than the limit of {0},000
cause.limit.keys: keyframes beyond the limit of {0} million are left out
cause.limit.clips: the animations after the first {0} are left out
