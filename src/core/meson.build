#Each folder may include only those before it.
core_sources = files(
    'memory/allocator.c', 'geometry/compound.c', 'geometry/decompose.c', 'geometry/limits.c',
    'geometry/shape.c', 'geometry/shape_def.c', 'geometry/tilemap.c', 'narrow/advance.c',
    'narrow/bvh.c', 'narrow/sat.c', 'narrow/separation.c', 'narrow/sweep.c', 'narrow/toi.c',
    'broad/aabb_array.c', 'broad/broad.c', 'broad/brute.c', 'broad/brute_quick.c', 'broad/grid.c',
    'broad/grid_filing.c', 'broad/grid_quick.c', 'broad/level.c', 'broad/methods.c',
    'broad/quadtree.c', 'broad/sap.c', 'broad/tree.c', 'world/body.c', 'world/body_check.c',
    'world/index.c', 'world/spatial_sort.c', 'world/walls.c', 'world/world.c', 'step/change.c',
    'step/classic.c', 'step/event_queue.c', 'step/exact.c', 'step/response.c', 'step/segment.c',
    'step/sensor_state.c', 'step/sensors.c', 'step/sieve.c', 'step/stepper.c', 'step/tick.c',
    'step/trace.c', 'query/cast.c', 'query/nearby.c', 'query/overlap.c', 'scene/format.c',
    'scene/parse.c', 'scene/read_body.c', 'scene/read_swarm.c', 'scene/swarm.c', 'scene/writer.c',
    'api/bodies.c', 'api/broad_phases.c', 'api/handle.c', 'api/movers.c', 'api/queries.c',
    'api/scenes.c', 'api/stepping.c', 'api/worlds.c', )
