# The front page's paths: the ids of their lessons, in order. Their words are in text/*/site.yaml.
game:
  [
    tile-map,
    scrolling-map,
    parallax,
    isometric,
    sprite-animation,
    collision-2d,
    adventure,
    submarine,
    sprite-batch,
  ]
solid:
  [
    vectors,
    transforms,
    shaders,
    triangle,
    primitives,
    rasteriser,
    camera,
    culling,
    depth-buffer,
    textures,
    lighting,
    blending,
    fog,
  ]
world:
  [anti-aliasing, mipmaps, terrain, sky, alpha-test, billboards, stencil, mirror, toon, particles]
light: [gamma, lights, normal-maps, shadows, environment, materials, post-processing, deferred]
motion: [euler-angles, quaternions, curves, subdivision, skinning, springs]
rays: [noise, distance-fields, ray-tracing, path-tracing]
