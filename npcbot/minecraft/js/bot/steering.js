// For a player who has no game client: walking by the keys or by the map, pointing, and what is in reach.
const { Vec3 } = require('vec3')
const { DOOR, isOpen } = require('./doors')
const { wholeOf } = require('./double_chests')
const { itemsOnGround } = require('./drops')
const { Failure, centreOf, sleep, vec } = require('./job')
const { FURNITURE, nameOnTheMap, shownAt } = require('./overview')
const { sectionsNear, bestBlocks } = require('./search')
const { EYES, creatures, describe, describeBlock, gazeOf, isInSight } = require('./sight')
const { GoalOver, GoalWhere, canSee, feetOf, travel, tryTravel } = require('./travel')
const { Land, LOG, SIDEWAYS } = require('./wilderness')

const IN_REACH = { radius: 10, limit: 12 }
const USABLE = /^(trapped_)?chest$|^barrel$|_sign$|^lever$|_button$|_door$|_gate$|_pressure_plate$/
const HARMFUL = /lava|fire|cactus|magma/
// A server tells others which way a player looks in 256ths of a turn.
const NOTCH = 2 * Math.PI / 256
const FLOORS_BELOW = 16
const POINTING_RANGES = [12, 5, 3]

/** Whether a body fits here, with something to stand on or swim in. @param {Land} land @param {Vec3} feet */
function isFooting (land, feet) {
  const below = feet.offset(0, -1, 0)
  const isClear = [feet, feet.offset(0, 1, 0)].every(at => !land.solid(at) || DOOR.test(land.name(at)) || land.name(at).endsWith('_carpet'))
  const isHeld = land.name(feet) === 'water' || (land.solid(below) && !DOOR.test(land.name(below)))
  return isClear && isHeld && ![feet, below].some(at => HARMFUL.test(land.name(at)))
}

/** Whether it is a door that no hand opens. @param {Land} land @param {Vec3} at */
const isShut = (land, at) => land.name(at) === 'iron_door' && !isOpen(land.bot.blockAt(at, false))

/** The block to step to, by at most one up or three down. @param {Land} land @param {Vec3} feet @param {Vec3} way */
function stepFrom (land, feet, way) {
  const ahead = feet.plus(way)
  const heights = land.solid(ahead) ? [0, 1] : land.solid(ahead.offset(0, 1, 0)) ? [] : [0, -1, -2, -3]
  return heights.map(up => ahead.offset(0, up, 0)).find(at => isFooting(land, at) && !isShut(land, at))
}

/** Where to stand at or under a block: of a roof and the floor beneath it, the one nearer its own height. @param {Land} land @param {Vec3} top */
function floorAt (land, top) {
  const { y } = land.bot.entity.position
  /** The top of a wall or a tree is no floor. @param {Vec3} at */
  const isFloor = at => isFooting(land, at) && !isShut(land, at) && !FURNITURE.test(land.name(at.offset(0, -1, 0))) &&
    (at.y <= y + 1 || land.wild(at.offset(0, -1, 0)) || at.y === top.y) && !/_leaves$/.test(land.name(at.offset(0, -1, 0)))
  const floors = Array.from({ length: FLOORS_BELOW }, (_, down) => top.offset(0, 1 - down, 0)).filter(isFloor)
  return floors.filter(at => at.y >= Math.min(top.y, y - 2)).sort((one, other) => Math.abs(one.y - y) - Math.abs(other.y - y))[0]
}

/** The far side of a doorway. @param {Land} land @param {Vec3} door */
function beyond (land, door) {
  const here = land.bot.entity.position.offset(-0.5, 0, -0.5)
  const sides = SIDEWAYS.flatMap(side => stepFrom(land, door, side) ?? [])
  return sides.sort((one, other) => other.distanceTo(here) - one.distanceTo(here))[0] ?? door
}

/** @param {Vec3} feet @param {Vec3} point */
function anglesTo (feet, point) {
  const way = point.minus(feet.offset(0, EYES, 0))
  return { yaw: Math.atan2(-way.x, -way.z), pitch: Math.atan2(way.y, Math.hypot(way.x, way.z)) }
}

/**
 * A way to look that others will see as looking at the target, in spite of the rounding.
 * @param {Avatar} avatar @param {Vec3} feet @param {Vec3[]} points @param {(seen: ReturnType<typeof gazeOf>) => boolean} isTarget
 */
function aim (avatar, feet, points, isTarget) {
  const land = new Land(avatar)
  const others = creatures(avatar.bot).filter(each => each.position.distanceTo(feet) < points[0].distanceTo(feet) + 2)
  for (const { yaw, pitch } of points.map(point => anglesTo(feet, point))) {
    for (const [left, up] of [[0, 0], [0, 1], [0, -1], [1, 0], [-1, 0]]) {
      const told = { yaw: (Math.round(yaw / NOTCH) + left) * NOTCH, pitch: (Math.round(pitch / NOTCH) + up) * NOTCH }
      // A quarter of a notch off, so that it comes to the same whether a server rounds or cuts.
      if (isTarget(gazeOf(land, { position: feet, ...told }, others))) return { yaw: told.yaw - NOTCH / 4, pitch: told.pitch - NOTCH / 4 }
    }
  }
  return null
}

/** Goes nearer until it can point. @param {Avatar} avatar @param {() => Vec3[]} points @param {Parameters<typeof aim>[3]} isTarget @param {AbortSignal} signal */
async function point (avatar, points, isTarget, signal) {
  const { bot } = avatar
  const now = () => aim(avatar, bot.entity.position, points(), isTarget)
  let angles = now()
  for (const range of POINTING_RANGES) {
    if (angles) break
    await tryTravel(bot, new GoalOver(points()[0], range), signal, { errand: true })
    await sleep(200, signal)
    angles = now()
  }
  if (!angles) throw new Failure('hidden')
  await bot.look(angles.yaw, angles.pitch, true)
  await sleep(150, signal)
}

/** Its eyes follow a creature until the body is given something else to do. @param {Avatar} avatar @param {any} creature */
function keepWatching ({ bot, controllers }, creature) {
  const own = new Set(controllers)
  const turn = () => {
    if (!creature.isValid || [...controllers].some(each => !own.has(each))) bot.off('physicsTick', turn)
    else bot.lookAt(creature.position.offset(0, creature.height / 2, 0), true)
  }
  bot.on('physicsTick', turn)
}

/** From above a tree is all leaves, but whoever points at it means the trunk. @param {Land} land @param {Vec3} leaves */
function trunkUnder (land, leaves) {
  const around = [-2, -1, 0, 1, 2].flatMap(x => [-2, -1, 0, 1, 2].map(z => leaves.offset(x, 0, z)))
  const trunks = around.map(top => Array.from({ length: 12 }, (_, down) => top.offset(0, -down, 0)).filter(at => LOG.test(land.name(at))))
  return trunks.filter(logs => logs.length).sort(([one], [other]) => one.xzDistanceTo(leaves) - other.xzDistanceTo(leaves))[0]?.slice(-2)[0]
}

/** @type {Record<string, Operation>} */
const jobs = {
  // Straight on, as far as there is footing. It ends up facing that way.
  async stride (avatar, { way: [east, south], blocks }, signal) {
    const { bot } = avatar
    const [land, way, start] = [new Land(avatar), new Vec3(east, 0, south), feetOf(bot)]
    let end = start
    // It may not stop in a doorway.
    for (let next, taken = 0; (taken < blocks || !bot.doors.mayStopAt(end)) && (next = stepFrom(land, end, way)); taken++) end = next
    if (end !== start) await travel(bot, new GoalOver(end.offset(0.5, 0, 0.5), 0.1), signal)
    await bot.look(Math.atan2(-east, -south), 0, true)
    if (end === start) throw new Failure('no_path')
  },

  // Onto a spot, through it if it is a door, or beside it if it is a wall or a tree. Without `y` it is the map's.
  async walk_to_spot (avatar, { x, y, z }, signal) {
    const { bot } = avatar
    const land = new Land(avatar)
    const top = y === undefined ? shownAt(avatar, x, z) : new Vec3(x, y, z)
    const floor = top && floorAt(land, top)
    if (!top || !floor) return travel(bot, new GoalOver(new Vec3(x + 0.5, bot.entity.position.y, z + 0.5), 1.5), signal)
    const middle = (DOOR.test(land.name(floor)) ? beyond(land, floor) : floor).offset(0.5, 0, 0.5)
    await travel(bot, new GoalWhere(middle, 1, feet => feet.xzDistanceTo(middle) < 0.1), signal)
  },

  // At a creature, a block, or with only `x` and `z` what the map shows there. Returns what it points at.
  async point (avatar, { entity, x, y, z }, signal) {
    const land = new Land(avatar)
    if (entity !== undefined) {
      const creature = avatar.bot.entities[entity]
      if (!creature) throw new Failure('hidden')
      await point(avatar, () => [creature.position.offset(0, creature.height / 2, 0)], seen => seen?.entity === entity, signal)
      keepWatching(avatar, creature)
      return describe(creature)
    }
    let at = y === undefined ? shownAt(avatar, x, z) : new Vec3(x, y, z)
    if (at && y === undefined && land.name(at).endsWith('_leaves')) at = trunkUnder(land, at) ?? at
    if (at && land.name(at).endsWith('air')) at = at.offset(0, -1, 0)
    if (!at) throw new Failure('hidden')
    const block = wholeOf(land, at)
    const points = [0.95, 0.5].map(height => block.offset(0.5, height, 0.5))
    // Grass that stands on the block hides it, and is as good a mark.
    const marks = [block, block.offset(0, 1, 0)].filter(each => each === block || /grass$|fern$/.test(land.name(each)))
    await point(avatar, () => points, seen => seen !== null && !seen.entity && marks.some(each => each.equals(vec(/** @type {Xyz} */ (seen.position)))), signal)
    return describeBlock({ name: land.name(block), position: block })
  }
}

/** @type {Record<string, Operation>} */
const senses = {
  // What it has a clear line to: blocks that can be used, creatures, items on the ground, and which of `spots`.
  surroundings (avatar, { spots }) {
    const { bot } = avatar
    const land = new Land(avatar)
    const names = Object.keys(bot.registry.blocksByName).filter(name => USABLE.test(name))
    /** @param {Vec3} at */
    const isTopOfADoor = at => land.name(at).endsWith('_door') && bot.blockAt(at, false).getProperties().half === 'upper'
    /** @param {Vec3} at */
    const isListed = at => !isTopOfADoor(at) && wholeOf(land, at).equals(at) && isInSight(bot, at)
    /** @param {any} entity */
    const isNear = entity => entity.position.distanceTo(bot.entity.position) < IN_REACH.radius && canSee(bot, entity)
    return {
      blocks: bestBlocks(bot, sectionsNear(bot, IN_REACH.radius), { names, ...IN_REACH }, at => isListed(at) ? 0 : Infinity)
        .map(({ position }) => describeBlock({ name: nameOnTheMap(land, position), position })),
      gaze: gazeOf(land, bot.entity, creatures(bot)),
      creatures: creatures(bot).filter(isNear).map(describe),
      dropped: itemsOnGround(bot).filter(item => isNear(item) && item.getDroppedItem()).map(item => ({ ...describe(item), name: item.getDroppedItem().name })),
      spots: spots.map((/** @type {Xyz} */ at) => centreOf(vec(at)).distanceTo(bot.entity.position) < 48 && isInSight(bot, vec(at)))
    }
  }
}

module.exports = { jobs, senses }
