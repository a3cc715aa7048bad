# What is said about a file of the wrong kind. `{wanted}` is one of the first group.
wanted.model: an OBJ or glTF model (.obj, .gltf or .glb)
wanted.map: a Tiled map (.tmx, .tmj or .json)
wanted.level: a Tiled map (.tmx, .tmj or .json) or a CSV grid
wanted.picture: a picture, such as a PNG or a JPEG
wanted.model_or_picture: an OBJ or glTF model (.obj, .gltf or .glb), or a picture such as a PNG or a JPEG
wanted.panorama: a Radiance panorama (.hdr)
wanted.lit_model: an OBJ or glTF model (.obj, .gltf or .glb), or a Radiance panorama (.hdr)
wanted.rigged_model: an OBJ or glTF model (.obj, .gltf or .glb)
wanted.heights: a height map, such as a grey PNG
wanted.sheet: "a sprite sheet: a picture, with any file that describes its frames"

cause.wrong.picture: this is a picture ({1}), but this lesson opens {wanted}
cause.wrong.map: this is a Tiled map ({1}), but this lesson opens {wanted}
cause.wrong.tileset: this is a Tiled tileset ({1}), but this lesson opens {wanted}
cause.wrong.grid: this is a grid of numbers ({1}), but this lesson opens {wanted}
cause.wrong.model: this is a 3D model ({1}), but this lesson opens {wanted}
cause.wrong.panorama: this is a Radiance panorama ({1}), but this lesson opens {wanted}
cause.wrong.materials: this is a list of a model's materials ({1}), but this lesson opens {wanted}
cause.wrong.sheet: this is the description of a sprite sheet ({1}), but this lesson opens {wanted}
cause.wrong.media: this is a sound or a video ({1}), but this lesson opens {wanted}
cause.wrong.spreadsheet: this is a spreadsheet ({1}), but this lesson opens {wanted}
cause.wrong.document: this is a document ({1}), but this lesson opens {wanted}
cause.wrong.web_page: this is a web page ({1}), but this lesson opens {wanted}
cause.wrong.binary: this is binary data of an unknown kind, but this lesson opens {wanted}
cause.wrong.text: this is text of some other kind, but this lesson opens {wanted}
cause.wrong.archive: this is an archive ({1}) and only a zip can be looked into, so unpack it; this lesson opens {wanted}
