// Hoes, farmland and crops, with Mojang's odds.
const { crops } = require('../../../../../game_api/knowledge/farming.json')
const { isLit } = require('../light')
const { AIR, SIDES, changed, stateOf } = require('../states')

const CROP = new RegExp(`^(${Object.keys(crops).join('|')})$`)
const WATERED_WITHIN = 4
const WET = 7
const LIGHT_TO_GROW = 9
/** @type {Record<string, string>} */
const TILLED = { grass_block: 'farmland', dirt: 'farmland', dirt_path: 'farmland', coarse_dirt: 'dirt', rooted_dirt: 'dirt' }

/** @typedef {import('vec3').Vec3} Vec3 */

/** @param {BlockState} crop @returns {number} */
const ripeAgeOf = ({ name }) => crops[/** @type {keyof crops} */ (name)].ripe

/** @param {number} reach */
const square = reach => Array.from({ length: (2 * reach + 1) ** 2 }, (_, index) => [index % (2 * reach + 1) - reach, Math.floor(index / (2 * reach + 1)) - reach])

/** @type {Plugin['server']} */
exports.server = serv => {
  const { terrain } = serv

  serv.onApply(/_hoe$/, (player, position, { name }, face) => {
    if (!TILLED[name] || face === 'down' || terrain.get(position.plus(SIDES.up)) !== AIR) return false
    serv.setBlock(position, stateOf(TILLED[name]))
    serv.playSound('item.hoe.till', position, player)
    player.wearTool()
    return true
  })

  /** Whoever stands on it is lifted, since dirt is taller. @param {Vec3} position */
  function turnToDirt (position) {
    serv.setBlock(position, stateOf('dirt'))
    for (const player of serv.players) {
      const { x, y, z } = player.position
      const standsHere = Math.max(Math.abs(x - position.x - 0.5), Math.abs(z - position.z - 0.5)) < 0.8 && Math.floor(y) === position.y
      if (standsHere) player.teleport(player.position.offset(0, position.y + 1 - y, 0))
    }
  }

  serv.onRandomTick(/^farmland$/, (position, block) => {
    const moisture = Number(block.props.moisture)
    const watered = square(WATERED_WITHIN).some(([x, z]) => [0, 1].some(y => terrain.get(position.offset(x, y, z)).name === 'water'))
    if (watered || moisture) serv.putBlock(position, changed(block, { moisture: String(watered ? WET : moisture - 1) }))
    else if (!CROP.test(terrain.get(position.plus(SIDES.up)).name)) turnToDirt(position)
  })

  serv.on('blockChanged', (position, block) => {
    const below = position.plus(SIDES.down)
    if (block.solid && !block.name.endsWith('_fence_gate') && terrain.get(below).name === 'farmland') turnToDirt(below)
  })

  serv.on('landed', (player, fallen) => {
    const under = player.position.offset(0, -0.2, 0).floored()
    if (terrain.get(under).name === 'farmland' && Math.random() < fallen - 0.5) turnToDirt(under)
  })

  /** Wet farmland all round speeds a crop up, and being sown in a block rather than in rows halves that. @param {Vec3} position @param {string} name */
  function growthSpeed (position, name) {
    let speed = 1
    for (const [x, z] of square(1)) {
      const soil = terrain.get(position.offset(x, -1, z))
      if (soil.name === 'farmland') speed += (soil.props.moisture === '0' ? 1 : 3) / (x || z ? 4 : 1)
    }
    const alike = square(1).filter(([x, z]) => (x || z) && terrain.get(position.offset(x, 0, z)).name === name)
    return alike.some(([x]) => x) && alike.some(([, z]) => z) ? speed / 2 : speed
  }

  /** @param {Vec3} position @param {BlockState} crop @param {number} stages */
  const age = (position, crop, stages) => serv.putBlock(position, changed(crop, { age: String(Math.min(ripeAgeOf(crop), Number(crop.props.age) + stages)) }))

  serv.onRandomTick(CROP, (position, crop) => {
    const odds = (crop.name === 'beetroots' ? 2 / 3 : 1) / (Math.floor(25 / growthSpeed(position, crop.name)) + 1)
    if (Math.random() < odds && isLit(terrain, position, LIGHT_TO_GROW, { sky: true })) age(position, crop, 1)
  })

  serv.onApply(/^bone_meal$/, (player, position, crop) => {
    if (!CROP.test(crop.name) || Number(crop.props.age) === ripeAgeOf(crop)) return false
    const stages = 2 + Math.floor(Math.random() * 4)
    age(position, crop, crop.name === 'beetroots' ? Math.floor(stages / 3) : stages)
    player.useUpOne()
    return true
  })
}
