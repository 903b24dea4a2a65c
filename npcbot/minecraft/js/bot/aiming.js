// Where to look and what to click, for a block to land with the states that are wanted. These are the game's own rules.
const { Vec3 } = require('vec3')

/** @type {Record<string, Vec3>} */
const WAYS = {
  up: new Vec3(0, 1, 0),
  north: new Vec3(0, 0, -1),
  south: new Vec3(0, 0, 1),
  west: new Vec3(-1, 0, 0),
  east: new Vec3(1, 0, 0),
  down: new Vec3(0, -1, 0)
}
const ANY = Object.keys(WAYS)
const SIDES = ['north', 'east', 'south', 'west']
/** @type {Record<string, string>} */
const OPPOSITE = { up: 'down', down: 'up', north: 'south', south: 'north', west: 'east', east: 'west' }
/** @type {Record<string, string[]>} */
const ALONG = { x: ['west', 'east'], y: ['up', 'down'], z: ['north', 'south'] }

const ON_A_WALL = /wall_(torch|sign|banner|head|skull|fan)$|^(ladder|tripwire_hook)$/
const POINTS_OUTWARDS = /_rod$|shulker_box$|amethyst_(bud|cluster)$/
const FACES_AS_LOOKED = /_(stairs|door|bed|fence_gate)$|campfire$|^(observer|bell|decorated_pot|calibrated_sculk_sensor)$/
const HANGS = /hanging|^(spore_blossom|weeping_vines)$/
const STANDS = /_(door|carpet|powder)$|anvil$|candle$|^(red_)?sand$|^(gravel|cake|cactus|bamboo|repeater|comparator|bell|scaffolding|sea_pickle)$/
const CLINGS = /^(cobweb|light|vine|glow_lichen|sculk_vein)$/

/**
 * @typedef {object} Click
 * @property {string} face The face of a neighbour, and so the way from that neighbour to the block.
 * @property {string} [look] The way to look meanwhile, where that matters.
 * @property {number} [yaw] The same, more finely.
 * @property {Vec3} [cursor] Where on the face, as a point in the new block's own cube.
 */
/** @typedef {{name: string, states: Record<string, string>}} Wanted */

/** @param {string} text As in oak_stairs[facing=east]. @returns {Wanted} */
function parseBlock (text) {
  const [name, ...pairs] = text.split(/[[\],]/).filter(Boolean)
  return { name, states: Object.fromEntries(pairs.map(pair => pair.split('='))) }
}

/** @param {any} block @returns {Record<string, string>} */
const statesOf = block => Object.fromEntries(Object.entries(block?.getProperties() ?? {}).map(([key, value]) => [key, String(value)]))

/** Whether it would drop or fall if what it was placed against were taken away. @param {Wanted} wanted @param {boolean} isSolid */
const needsSupport = ({ name, states }, isSolid) => !isSolid || ON_A_WALL.test(name) || STANDS.test(name) || 'hanging' in states || 'face' in states || name === 'cocoa'

/** The way from a door to the wall that it hangs on. @param {Record<string, string>} states */
const hingeSide = ({ facing, hinge }) => WAYS[SIDES[(SIDES.indexOf(facing) + (hinge === 'right' ? 1 : 3)) % 4]]

/** The clicks that would place it, the best first. @param {Wanted} wanted @param {boolean} isSolid @returns {Click[]} */
function clicksFor ({ name, states }, isSolid) {
  const { facing, half = states.type, face, axis, hanging, rotation } = states
  const cursor = new Vec3(0.5, half === 'top' ? 0.75 : 0.25, 0.5)
  const level = half === 'top' ? 'down' : 'up'
  const look = name.endsWith('anvil') ? SIDES.at(SIDES.indexOf(facing) - 1) : FACES_AS_LOOKED.test(name) ? facing : OPPOSITE[facing]

  if (name.endsWith('_trapdoor')) return [{ face: level, look }, ...(facing ? [facing] : SIDES).map(side => ({ face: side, cursor }))]
  if (/_(stairs|slab)$/.test(name)) return [level, ...SIDES].map(side => ({ face: side, look, cursor }))
  if (name.endsWith('_door')) return [{ face: 'up', look, cursor: cursor.plus(hingeSide(states).scaled(0.25)) }]
  if (face === 'floor' || face === 'ceiling') return [{ face: face === 'floor' ? 'up' : 'down', look: facing }]
  if (name.endsWith('wall_hanging_sign')) return SIDES.filter(side => side !== facing && side !== look).map(side => ({ face: side, look }))
  if (facing && (face || ON_A_WALL.test(name) || POINTS_OUTWARDS.test(name))) return [{ face: facing, look }]
  if (facing && /^(hopper|cocoa)$/.test(name)) return [{ face: OPPOSITE[facing], look: facing }]
  if (axis) return ALONG[axis].map(side => ({ face: side }))

  const hangs = hanging ? hanging === 'true' : HANGS.test(name)
  const stands = hanging || rotation || STANDS.test(name) || (!isSolid && !CLINGS.test(name))
  // A sign turns to the placer, and a head the other way round.
  const yaw = rotation ? -Number(rotation) * Math.PI / 8 + (/_(skull|head)$/.test(name) ? Math.PI : 0) : undefined
  return (hangs ? ['down'] : stands ? ['up'] : ANY).map(side => ({ face: side, look, yaw }))
}

/** Whether the click would make a slab double, where it was meant to place another. @param {Click} click @param {any} against @param {string} item */
function doubles ({ face, cursor }, against, item) {
  const type = against.name === item && item.endsWith('_slab') ? statesOf(against).type : 'double'
  const isHigh = face === 'up' || (face !== 'down' && Number(cursor?.y) > 0.5)
  return type === (isHigh ? 'bottom' : 'top')
}

module.exports = { WAYS, clicksFor, doubles, hingeSide, needsSupport, parseBlock, statesOf }
