game_sources = files(
  'autopilot.c',
  'entity.c',
  'game.c',
  'gun.c',
  'hazard.c',
  'pickup.c',
  'rock.c',
  'saucer.c',
  'ship.c',
  'strike.c',
  'wave.c',
)
