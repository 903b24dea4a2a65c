// The state in which a placed block lands, by where the player looks and clicks.
const { crops } = require('../../../../game_api/knowledge/farming.json')
const { data } = require('./registry')
const { HORIZONTAL, SIDES, changed, isCube, stateOf } = require('./states')

const FACES = Object.keys(SIDES)
const FACING_AWAY = /_(door|bed|stairs|fence_gate|button)$|campfire$|^(lever|grindstone|observer|bell|decorated_pot|calibrated_sculk_sensor)$/
const FACING_SIX_WAYS = /piston$|^(dispenser|dropper|barrel|observer)$/
const POINTING_OUTWARDS = /_rod$|shulker_box$|amethyst_(bud|cluster)$/
const FIXED_TO_A_WALL = /_(button|trapdoor)$|^(lever|grindstone|ladder|tripwire_hook)$/
/** @type {Record<string, string>} */
const BLOCK_OF = { redstone: 'redstone_wire', string: 'tripwire', ...Object.fromEntries(Object.entries(crops).map(([crop, { seed }]) => [seed, crop])) }

/** @typedef {import('vec3').Vec3} Vec3 */
/** @typedef {{face: string, cursor: Vec3}} Click The face that was clicked, and where on its block. */
/** @typedef {(offset: Vec3) => BlockState} Surroundings */

/** @param {string} side */
const opposite = side => FACES[FACES.indexOf(side) ^ 1]
/** Clockwise. @param {string} side @param {number} quarters */
const turned = (side, quarters) => HORIZONTAL[(HORIZONTAL.indexOf(side) + quarters) & 3]

/** @param {string} name @param {Player} player @param {string} face */
function facingOf (name, { yaw, pitch }, face) {
  const ahead = turned('south', Math.round(yaw / 90))
  if (POINTING_OUTWARDS.test(name) || (HORIZONTAL.includes(face) && FIXED_TO_A_WALL.test(name))) return face
  if (name === 'hopper') return HORIZONTAL.includes(face) ? opposite(face) : 'down'
  if (name.endsWith('anvil')) return turned(ahead, 1)
  const looks = FACING_SIX_WAYS.test(name) && Math.abs(pitch) > 45 ? (pitch > 0 ? 'down' : 'up') : ahead
  return FACING_AWAY.test(name) ? looks : opposite(looks)
}

/** A door mirrors one beside it. Otherwise it hangs on the side with more wall, or else on the side that was clicked. @param {string} facing @param {Vec3} cursor @param {Surroundings} around */
function hingeOf (facing, cursor, around) {
  const [left, right] = [-1, 1].map(quarters => SIDES[turned(facing, quarters)])
  const wall = (/** @type {Vec3} */ side) => [side, side.plus(SIDES.up)].map(around).filter(isCube).length
  const hasDoor = (/** @type {Vec3} */ side) => around(side).name.endsWith('_door') && around(side).props.half === 'lower'
  if ((hasDoor(left) && !hasDoor(right)) || wall(right) > wall(left)) return 'right'
  if ((hasDoor(right) && !hasDoor(left)) || wall(left) > wall(right)) return 'left'
  return cursor.offset(-0.5, 0, -0.5).dot(right) > 0 ? 'right' : 'left'
}

/** Null if the item is no block. @param {string} item @param {Player} player @param {Click} click @param {Surroundings} around */
function landing (item, player, { face, cursor }, around) {
  const name = BLOCK_OF[item] ?? item
  if (!data.blocksByName[name] || item === 'wheat') return null
  const onWall = HORIZONTAL.includes(face)
  const wallForm = name.replace(/(torch|sign|banner|skull|head)$/, 'wall_$1')
  if (onWall && wallForm !== name && data.blocksByName[wallForm]) return stateOf(wallForm, { facing: face })
  const facing = facingOf(name, player, face)
  const half = face === 'down' || (onWall && cursor.y > 0.5) ? 'top' : 'bottom'
  return stateOf(name, {
    facing,
    face: onWall ? 'wall' : face === 'up' ? 'floor' : 'ceiling',
    axis: 'yyzzxx'[FACES.indexOf(face)],
    rotation: String(Math.round(player.yaw / 22.5 + (/_(skull|head)$/.test(name) ? 0 : 8)) & 15),
    hanging: String(face === 'down'),
    hinge: name.endsWith('_door') ? hingeOf(facing, cursor, around) : '',
    persistent: 'true',
    half,
    type: half
  })
}

/** Whether the click is on the open half of a slab of the kind that is held. @param {string} item @param {BlockState} block @param {Click} click */
function fillsSlab (item, { name, props }, { face, cursor }) {
  const isHigh = face === 'up' || (face !== 'down' && cursor.y > 0.5)
  return name === item && name.endsWith('_slab') && props.type === (isHigh ? 'bottom' : 'top')
}

/** Stairs make a corner with stairs that cross behind them or before them. @param {BlockState} block @param {Surroundings} around */
function cornered (block, around) {
  const { facing, half } = block.props
  /** @param {string} side */
  function stairsAt (side) {
    const { name, props } = around(SIDES[side])
    return name.endsWith('_stairs') && props.half === half ? props.facing : null
  }
  for (const [kind, side] of [['outer', facing], ['inner', opposite(facing)]]) {
    const other = stairsAt(side)
    if (!other || other === facing || other === opposite(facing) || stairsAt(kind === 'outer' ? opposite(other) : other) === facing) continue
    return changed(block, { shape: `${kind}_${other === turned(facing, -1) ? 'left' : 'right'}` })
  }
  return changed(block, { shape: 'straight' })
}

module.exports = { cornered, fillsSlab, landing }
