// Doors, gates and trapdoors, and the levers, buttons and plates that work them.
// A switch powers the blocks beside it and those beside the block that holds it. There is no redstone wire.
const { SIDES, changed } = require('../states')
const { keyOf } = require('../terrain')

const OPENING = /_(door|trapdoor|fence_gate)$/
const SWITCH = /^lever$|_button$|_pressure_plate$/
const PLATE_TICKS = 20

/** @typedef {import('vec3').Vec3} Vec3 */

/** @param {BlockState} block */
const isOn = ({ name, props }) => SWITCH.test(name) && (props.powered === 'true' || Number(props.power) > 0)
/** @param {Vec3} position */
const around = position => Object.values(SIDES).map(side => position.plus(side))

/** @type {Plugin['server']} */
exports.server = serv => {
  const { terrain } = serv
  /** @type {Map<string, {position: Vec3, at: number}>} */
  const releases = new Map()

  /** @param {Vec3} position */
  function halvesOf (position) {
    const other = serv.otherHalfOf(terrain.get(position))
    return other && terrain.get(position.plus(other)).name === terrain.get(position).name ? [position, position.plus(other)] : [position]
  }

  /** @param {Vec3} position @param {Props} props @param {Player} [by] */
  function swing (position, props, by) {
    const was = terrain.get(position).props.open
    for (const half of halvesOf(position)) serv.putBlock(half, changed(terrain.get(half), props))
    if (was !== props.open) serv.playSound(`block.wooden_door.${props.open === 'true' ? 'open' : 'close'}`, position, by)
  }

  /** @param {Vec3} position */
  const holdsLiveSwitch = position => around(position).some(at => isOn(terrain.get(at)) && at.plus(serv.supportOf(terrain.get(at))).equals(position))

  /** @param {Vec3} position */
  const isPowered = position => halvesOf(position).flatMap(around).some(at => isOn(terrain.get(at)) || (terrain.get(at).solid && holdsLiveSwitch(at)))

  serv.on('blockChanged', (position, block, before) => {
    if (isOn(block) === isOn(before)) return
    const support = position.plus(serv.supportOf(isOn(block) ? block : before))
    for (const at of [...around(position), ...around(support)]) {
      const { name, props } = terrain.get(at)
      const powered = String(isPowered(at))
      if (OPENING.test(name) && props.powered !== powered) swing(at, { powered, open: powered })
      if (name === 'redstone_lamp') serv.putBlock(at, changed(terrain.get(at), { lit: powered }))
    }
  })

  /** @param {Vec3} position @param {boolean} on @param {number} [ticks] How long until it springs back. */
  function flip (position, on, ticks) {
    if (serv.putBlock(position, changed(terrain.get(position), { powered: String(on), power: on ? '1' : '0' }))) serv.playSound('block.lever.click', position)
    if (ticks) releases.set(keyOf(position), { position, at: serv.tickCount + ticks })
  }

  serv.onUse(OPENING, (player, position, { name, props }) => {
    if (name.startsWith('iron_')) return false
    swing(position, { open: String(props.open !== 'true') }, player)
    return true
  })

  serv.onUse(/^lever$|_button$/, (_, position, block) => {
    if (block.name === 'lever') flip(position, !isOn(block))
    else if (!isOn(block)) flip(position, true, /stone/.test(block.name) ? 20 : 30)
    return true
  })

  serv.on('tick', () => {
    for (const { name, position, gameMode } of Object.values(serv.entities)) {
      if (name === 'item' && serv.tickCount % 5) continue
      const under = terrain.get(position).name
      const tooLight = gameMode === 'spectator' || (name === 'item' && /stone/.test(under))
      if (under.endsWith('_pressure_plate') && position.y % 1 < 0.25 && !tooLight) flip(position.floored(), true, PLATE_TICKS)
    }
    for (const [key, { position, at }] of releases) {
      if (serv.tickCount < at) continue
      releases.delete(key)
      if (SWITCH.test(terrain.get(position).name)) flip(position, false)
    }
  })
}
