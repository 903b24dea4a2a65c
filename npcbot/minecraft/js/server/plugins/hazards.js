// What hurts by being stood in: deep water, lava, fire, and blocks round the head. Fire does not spread.
const { boxOf, cellsIn } = require('../collision')
const { data } = require('../registry')
const { AIR, SIDES, fluidIn, isCube, stateOf } = require('../states')

const BREATH = { ticks: 300, regained: 4, gasp: -20 }
const BURNS_TICKS = { lava: 300, fire: 160 }
const FIRE_LASTS_TICKS = 400

/** @type {Plugin['server']} */
exports.server = serv => {
  const { terrain } = serv

  /** @param {Entity} entity @param {BlockState} atEyes */
  function breathe (entity, atEyes) {
    const before = entity.air ?? BREATH.ticks
    const isUnder = fluidIn(atEyes) === 'water' && atEyes.name !== 'bubble_column' && /survival|adventure/.test(entity.gameMode)
    entity.air = isUnder ? before - 1 : Math.min(BREATH.ticks, before + BREATH.regained)
    if (entity.air <= BREATH.gasp) {
      entity.air = 0
      serv.hurt(entity, 2, 'drown')
    }
    if (entity.air !== before) serv.show(entity, { air_supply: { type: 'int', value: entity.air } })
  }

  /** @param {Entity} entity */
  function burn (entity) {
    const touched = cellsIn(boxOf(entity).contract(0.001, 0.001, 0.001)).map(at => terrain.get(at))
    const before = entity.burning ?? 0
    entity.burning = Math.max(0, before - 1)
    if (touched.some(({ name }) => name === 'lava')) {
      entity.burning = BURNS_TICKS.lava
      serv.hurt(entity, 4, 'lava')
    } else if (touched.some(({ name }) => /^(soul_)?fire$/.test(name))) {
      entity.burning = Math.max(entity.burning, BURNS_TICKS.fire)
      serv.hurt(entity, 1, 'in_fire')
    } else if (entity.burning % 20 === 1) serv.hurt(entity, 1, 'on_fire')
    if (touched.some(block => fluidIn(block) === 'water') || /creative|spectator/.test(entity.gameMode)) entity.burning = 0
    if (Boolean(before) !== Boolean(entity.burning)) serv.showFlags(entity)
    if (entity.onGround && !entity.crouching && terrain.get(entity.position.offset(0, -0.2, 0)).name === 'magma_block') serv.hurt(entity, 1, 'hot_floor')
  }

  /** One tick, for a player or a mob. */
  serv.expose = (/** @type {Entity} */ entity) => {
    if (!(entity.health > 0)) return
    const eyes = entity.position.offset(0, entity.crouching ? 1.27 : entity.height * 0.9, 0)
    const atEyes = terrain.get(eyes)
    if (entity.type === 'player') breathe(entity, terrain.get(eyes.offset(0, 0.11, 0)))
    burn(entity)
    // Someone who swims lies flat, and may pass under a block.
    const isSwimming = fluidIn(terrain.get(entity.position))
    if (isCube(atEyes) && !data.blocksByName[atEyes.name].transparent && !isSwimming && !entity.bed) serv.hurt(entity, 1, 'in_wall')
  }

  serv.onDisturbed(/^fire$/, FIRE_LASTS_TICKS, position => {
    if (terrain.get(position.plus(SIDES.down)).name !== 'netherrack') serv.setBlock(position, AIR)
  })

  serv.onApply(/^flint_and_steel$/, (player, position, _, face) => {
    const at = position.plus(SIDES[face])
    if (!terrain.get(at).name.endsWith('air') || !terrain.get(at.plus(SIDES.down)).solid) return false
    serv.setBlock(at, stateOf('fire'))
    player.wearTool()
    return true
  })
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  player.on('tick', () => serv.expose(player))
  player.on('respawned', () => {
    Object.assign(player, { air: BREATH.ticks - 1, burning: 0 })
    serv.showFlags(player)
  })
}
