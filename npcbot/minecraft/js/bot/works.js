// Placing or clearing many blocks. Python decides which, and afterwards looks for itself at what came of it.
const { WAYS, hingeSide, parseBlock } = require('./aiming')
const { cutThrough } = require('./digging')
const { collect, itemsOnGround } = require('./drops')
const { approachFor, placeExactly } = require('./exact_placing')
const { Failure, sleep, unlessBlocked, until, vec, centreOf } = require('./job')
const { footing, placeBlock, conjure } = require('./placing')
const { rise, comeDown } = require('./scaffold')
const { GoalWhere, feetOf, tryTravel } = require('./travel')
const { tunnel, stepInto, climbOut } = require('./tunnel')
const { Land } = require('./wilderness')

const REACH = 4.4
const MOST_REFUSALS = 6
const NO_BAR_TO_A_PILLAR = /^(.*air|water|snow|(short_|tall_)?grass|(large_)?fern|dead_bush|vine)$/

/** @typedef {import('vec3').Vec3} Vec3 */
/** @typedef {{at: Vec3, item: string, facing?: string | null, block?: string, tries: number}} Cell */

/** @param {Vec3} feet @param {Vec3} block */
const reaches = (feet, block, slack = 0) => feet.offset(0, 1.62, 0).distanceTo(centreOf(block)) <= REACH - slack
/** @param {Vec3} at */
const columnOf = at => `${Math.floor(at.x)},${Math.floor(at.z)}`
/** Whether a block here would be inside someone standing there. @param {Vec3} feet @param {Vec3} block */
const overlaps = (feet, block, width = 0.6) =>
  Math.max(Math.abs(feet.x - block.x - 0.5), Math.abs(feet.z - block.z - 0.5)) < 0.5 + width / 2 && block.y > feet.y - 1.6 && block.y + 1 > feet.y && block.y < feet.y + 1.8

/** A bed takes the next block too. @param {Cell} cell */
function spaceOf ({ at, item, facing, block }) {
  const way = item.endsWith('_bed') && (block ? parseBlock(block).states.facing : facing)
  return way ? [at, at.plus(WAYS[way])] : [at]
}

/** A door hangs on the side with more wall, so the wall on its other side must wait for it. @param {Cell[]} cells */
function doorsByTheirLatch (cells) {
  return new Map(cells.filter(({ block }) => block?.includes('hinge=')).flatMap(door => {
    const latch = door.at.minus(hingeSide(parseBlock(door.block ?? '').states))
    return [latch, latch.offset(0, 1, 0)].map(at => [String(at), door])
  }))
}

/**
 * Puts up a pillar near a block that is too high, and calls `work` at each level.
 * @param {Avatar} avatar @param {Vec3} block @param {Cell[]} left @param {() => Promise<unknown>} work @param {AbortSignal} signal
 */
async function fromPillar (avatar, block, left, work, signal) {
  const { bot } = avatar
  const land = new Land(avatar)
  /** @param {Vec3} feet */
  const top = feet => feet.offset(0, Math.max(0, block.y - 3 - feet.y), 0)
  const awaited = new Set(left.filter(cell => cell.item).map(cell => String(cell.at)))
  /** @param {Vec3} feet @param {number} height */
  function isOpen (feet, height) {
    // A block can't be put underfoot on a slab, or where a torch or a flower of the building is.
    const isFirm = bot.blockAt(feet.offset(0, -1, 0), false)?.shapes.some((/** @type {number[]} */ box) => box[4] > 0.9 && box[4] <= 1)
    const shaft = Array.from({ length: height }, (_, dy) => feet.offset(0, dy, 0).floored())
    return isFirm && shaft.every(at => NO_BAR_TO_A_PILLAR.test(land.name(at)) && !awaited.has(String(at)))
  }
  /** @param {Vec3} feet */
  function suits (feet) {
    const lift = top(feet).y - feet.y + (reaches(top(feet), block, 0.1) ? 0 : 2)
    return reaches(feet.offset(0, lift, 0), block, 0.1) && isOpen(feet, lift + 3)
  }
  /** Under a roof there may be room for only just enough of a pillar. @param {Vec3} feet */
  function barelySuits (feet) {
    const lift = Array.from({ length: Math.max(0, block.y - feet.y) }).findIndex((_, dy) => reaches(feet.offset(0, dy, 0), block, 0.05))
    return lift > 0 && isOpen(feet, lift + 2)
  }
  const under = centreOf(block).offset(0, bot.entity.position.y - block.y, 0)
  const walkTo = (/** @type {typeof suits} */ test) => tryTravel(bot, new GoalWhere(under, 8, test), signal, { errand: true })
  if (!await walkTo(suits) && !await walkTo(barelySuits)) return false
  const base = feetOf(bot)
  // Twice, since it slides on after a walk, and off the middle it would hit its head on what it builds beside the pillar.
  for (let steps = 0; steps < 2; steps++) {
    if (!await unlessBlocked(stepInto(bot, base, signal, 0.15))) return false
    await sleep(150, signal)
  }
  /** @param {Cell} cell */
  const isAbove = ({ at }) => centreOf(at).xzDistanceTo(bot.entity.position) < REACH - 0.6 && at.y > bot.entity.position.y + 1.5 && !reaches(bot.entity.position, at)
  const isStillTooHigh = () => left.some(({ at }) => at.equals(block)) && block.y > bot.entity.position.y + 1.5 && !reaches(bot.entity.position, block)
  /** @param {number} dy */
  const blocked = dy => land.solid(feetOf(bot).offset(0, dy, 0)) || left.some(cell => cell.item && cell.at.equals(feetOf(bot).offset(0, dy, 0)))
  try {
    for (let jumps = 0; jumps < 80 && (isStillTooHigh() || left.some(cell => !cell.tries && isAbove(cell))) && !blocked(2); jumps++) {
      const before = feetOf(bot).y
      await rise(avatar, signal)
      if (feetOf(bot).y <= before) break
      await work()
    }
  } catch (error) {
    if (!(error instanceof Failure && error.message === 'no_headroom')) throw error
  } finally {
    await comeDown(avatar)
  }
  return true
}

/**
 * Does cell after cell, moving when none that is ready is within reach. One that can't be done in three tries is left.
 * @param {Avatar} avatar
 * @param {Cell[]} left In the order in which to do them.
 * @param {{next(): Cell | undefined, ready(cell: Cell): boolean, act(cell: Cell): Promise<boolean>, getTo(cell: Cell): Promise<boolean>}} way
 * @param {AbortSignal} signal
 */
async function workThrough (avatar, left, { next: choose, ready, act, getTo }, signal) {
  const { bot } = avatar
  const total = left.length
  let refusals = 0
  /** @param {Cell} cell */
  const setBack = cell => ++cell.tries >= 3 && left.splice(left.indexOf(cell), 1)

  async function fromHere () {
    for (let cell; (cell = left.find(each => reaches(bot.entity.position, each.at) && ready(each)));) {
      if (await act(cell)) {
        left.splice(left.indexOf(cell), 1)
        refusals = 0
        avatar.emit('progress', { done: total - left.length, total })
      } else if (++refusals >= MOST_REFUSALS && left.length === total) throw new Failure('protected')
      else if (!setBack(cell)) left.push(...left.splice(left.indexOf(cell), 1))
    }
  }

  for (await fromHere(); left.length; await fromHere()) {
    const next = choose()
    if (!next) return
    const before = left.length
    if (await getTo(next)) await fromHere()
    else await fromPillar(avatar, next.at, left, fromHere, signal)
    if (left.length === before && left.includes(next) && !setBack(next)) left.push(...left.splice(left.indexOf(next), 1))
  }
}

/** @type {Record<string, Operation>} */
module.exports = {
  conjure: ({ bot }, { item, count }) => conjure(bot, item, count),

  async place_all (avatar, { cells }, signal) {
    const { bot } = avatar
    const land = new Land(avatar)
    /** @type {Cell[]} */
    const all = cells.map((/** @type {any} */ cell) => ({ ...cell, at: vec(cell.at), tries: 0 }))
    const left = all.filter(({ at, item, block }) => !land.solid(at) && land.name(at) !== (block ? parseBlock(block).name : item.replace('_bucket', '')))
    const columns = new Set(all.map(({ at }) => columnOf(at)))
    /** @param {Vec3} at @param {unknown} [besides] */
    const someoneIn = (at, besides) => Object.values(bot.entities).some((/** @type {any} */ each) => each !== besides && each.name !== 'item' && overlaps(each.position, at, each.width))
    /** Standing among the blocks, it does only the lowest layer, so as not to wall itself in. @param {Cell} cell */
    const inOrder = ({ at, item }) => {
      const lowest = Math.min(...left.filter(each => !each.tries).map(each => each.at.y), at.y)
      if (item === 'water_bucket') return !left.some(each => each.item !== item) && centreOf(at).xzDistanceTo(bot.entity.position) < 1.6
      return avatar.pillar.length > 0 || !columns.has(columnOf(bot.entity.position)) || at.y <= lowest
    }
    const byPosition = new Map(left.map(cell => [String(cell.at), cell]))
    /** @type {Cell | undefined} Where all that are left wait for one another, this one goes first, on props. */
    let first
    /** @param {Cell} cell @param {boolean} isFromHere */
    const approach = (cell, isFromHere) => approachFor(
      avatar, cell,
      at => cell !== first && !land.solid(at) && byPosition.get(String(at))?.tries === 0,
      at => !isFromHere || (reaches(bot.entity.position, at, -0.6) && !someoneIn(at))
    )
    /** @param {Cell} cell */
    const isExact = cell => Boolean(cell.block) && cell.item !== 'water_bucket'
    const doors = doorsByTheirLatch(left)
    /** @param {Cell} cell */
    function waitsForADoor (cell) {
      const door = doors.get(String(cell.at))
      return door && !door.tries && !land.solid(door.at) && cell !== first && !cell.item.endsWith('_door')
    }
    /** @param {Cell} cell */
    const hasFooting = (cell, isFromHere = false) => Boolean(isExact(cell) ? !waitsForADoor(cell) && approach(cell, isFromHere) : footing(bot, cell.at, cell.item))
    await workThrough(avatar, left, {
      next: () => left.find(cell => hasFooting(cell)) ?? left.find(cell => hasFooting(first = cell)),
      ready: cell => (cell.item === 'water_bucket' || !spaceOf(cell).some(at => someoneIn(at))) && hasFooting(cell, true) && inOrder(cell),
      async act (cell) {
        const way = isExact(cell) && approach(cell, true)
        return way ? placeExactly(avatar, cell, way, signal) : !isExact(cell) && placeBlock(avatar, cell, signal)
      },
      async getTo (cell) {
        const { at, item } = cell
        // An animal in the way soon wanders on.
        await until(() => !someoneIn(at, bot.entity), 4000, signal)
        // A bucket pours where the eyes point, so it must be done from close by.
        if (item === 'water_bucket') return tryTravel(bot, new GoalWhere(centreOf(at), 3, feet => feet.xzDistanceTo(centreOf(at)) < 1.1), signal, { errand: true })
        /** @param {Vec3} feet */
        const will = feet => reaches(feet, at, 0.45) && !spaceOf(cell).some(each => overlaps(feet, each, 1.2))
        const outside = (/** @type {Vec3} */ feet) => will(feet) && !columns.has(columnOf(feet))
        for (const test of [outside, will]) {
          if (await tryTravel(bot, new GoalWhere(centreOf(at), 6, test), signal, { errand: true })) return true
        }
        return false
      }
    }, signal)
    // The other half of a door or a bed is shown at the end of the tick.
    await sleep(100, signal)
  },

  // With `pit`, it may cut stairs to get in and out, and so the ground round it is no longer reserved.
  async clear_all (avatar, { cells, pit }, signal) {
    const { bot } = avatar
    if (pit) avatar.site = null
    const land = new Land(avatar)
    const before = new Set(itemsOnGround(bot))
    /** @type {Cell[]} */
    const left = cells.map(vec).filter((/** @type {Vec3} */ at) => !/air$|^water$/.test(land.name(at))).map((/** @type {Vec3} */ at) => ({ at, item: '', tries: 0 }))
    const spots = left.map(({ at }) => centreOf(at))
    const ground = bot.entity.position.clone()
    const doomed = new Set(left.map(({ at }) => String(at)))
    const underSomeone = (/** @type {Vec3} */ at) => Object.values(bot.players).some((/** @type {any} */ { entity }) => entity && entity !== bot.entity && overlaps(entity.position.offset(0, -0.5, 0), at))
    await workThrough(avatar, left, {
      next: () => left[0],
      ready: ({ at }) => !underSomeone(at) && !land.wouldBury(bot.entity.position, at) && !avatar.pillar.some(block => block.equals(at)) && (!pit || at.y >= Math.max(...left.filter(cell => !cell.tries).map(cell => cell.at.y), at.y)),
      act: ({ at }) => cutThrough(avatar, [at], signal, above => doomed.has(String(above))).then(() => true),
      async getTo ({ at }) {
        const near = (/** @type {Vec3} */ feet) => reaches(feet, at, 0.45) && !land.wouldBury(feet, at)
        const firm = (/** @type {Vec3} */ feet) => near(feet) && !doomed.has(String(feet.offset(0, -1, 0).floored()))
        if (await tryTravel(bot, new GoalWhere(centreOf(at), 6, firm), signal, { errand: true })) return true
        if (!pit) return false
        if (await tryTravel(bot, new GoalWhere(centreOf(at), 6, near), signal)) return true
        return unlessBlocked(tunnel(avatar, at, feet => near(feet.offset(0.5, 0, 0.5)), signal))
      }
    }, signal)
    if (bot.game.gameMode !== 'creative' && spots.length) await collect(avatar, spots, before, false, signal)
    if (pit && spots.length && bot.entity.position.y < spots[0].y) await climbOut(avatar, new GoalWhere(ground, 64, feet => feet.y > spots[0].y), signal)
  }
}
