// Stairs and tunnels to buried blocks. Every step can be walked back, and only wild ground is cut.
const Heap = require('mineflayer-pathfinder/lib/heap')
const { Vec3 } = require('vec3')
const { breakBlock } = require('./digging')
const { Failure, sleep, until } = require('./job')
const { feetOf, isBlocked, tryTravel } = require('./travel')
const { Land, GROUND } = require('./wilderness')

const HEADINGS = [new Vec3(1, 0, 0), new Vec3(-1, 0, 0), new Vec3(0, 0, 1), new Vec3(0, 0, -1)]
const MOST_STEPS_TRIED = 12_000
const FALLS = /^(red_)?sand$|^gravel$/
const HAZARD = /^(water|lava|fire|cobweb|sweet_berry_bush|powder_snow)$/

/** @typedef {{feet: Vec3, cut: Vec3[], parent: Step | null, g: number, f: number}} Step */

/** @param {Vec3} at @param {number} dy */
const up = (at, dy) => at.offset(0, dy, 0)

/**
 * A* over steps forward, up and down.
 * @param {Avatar} avatar @param {Vec3} target @param {(feet: Vec3) => boolean} arrived @param {AbortSignal} signal
 * @returns {Promise<Step[]>}
 */
async function plan (avatar, target, arrived, signal) {
  const { bot, trail } = avatar
  const land = new Land(avatar)
  const floors = land.floors()
  /** @type {Map<string, boolean>} */
  const verdicts = new Map()
  /** @param {Vec3} at */
  function clearable (at) {
    const key = String(at)
    if (!verdicts.has(key)) {
      const safe = () => !trail.has(key) && !floors.has(key) && !land.reserved(at) && !land.floods(at) && !FALLS.test(land.name(up(at, 1)))
      verdicts.set(key, land.solid(at) ? GROUND.test(land.name(at)) && safe() && land.wild(at) : !HAZARD.test(land.name(at)))
    }
    return verdicts.get(key)
  }
  /** Whether a step would undo one of those just before it. @param {Step | null} step @param {Vec3[]} cut @param {Vec3} floor */
  function undermines (step, cut, floor) {
    for (let back = 0; step && back < 10; back++, step = step.parent) {
      const earlier = up(step.feet, -1)
      if (cut.some(cell => cell.equals(earlier)) || step.cut.some(cell => cell.equals(floor))) return true
    }
    return false
  }
  /** @param {Vec3} feet */
  function estimate (feet) {
    const { x, y, z } = feet.minus(target).abs()
    return 4 * Math.max(x + z, y) + Math.min(x + z, y)
  }

  const open = new Heap()
  open.push({ feet: feetOf(bot), cut: [], parent: null, g: 0, f: 0 })
  const seen = new Set()
  while (!open.isEmpty() && seen.size < MOST_STEPS_TRIED) {
    /** @type {Step} */
    const step = open.pop()
    if (seen.has(String(step.feet))) continue
    seen.add(String(step.feet))
    if (seen.size % 300 === 0) await sleep(0, signal)
    if (arrived(step.feet)) return lineage(step)
    for (const ahead of HEADINGS.map(heading => step.feet.plus(heading))) {
      for (const [rise, space] of /** @type {[number, Vec3[]][]} */ ([
        [0, [up(ahead, 1), ahead]],
        [-1, [up(ahead, 1), ahead, up(ahead, -1)]],
        [1, [up(step.feet, 2), up(ahead, 2), up(ahead, 1)]]
      ])) {
        const feet = up(ahead, rise)
        const floor = up(feet, -1)
        if (seen.has(String(feet)) || !land.solid(floor) || floor.equals(target) || !space.every(clearable)) continue
        const cut = space.filter(cell => land.solid(cell))
        const g = step.g + 1 + cut.length
        if (!undermines(step, cut, floor)) open.push({ feet, cut, parent: step, g, f: g + estimate(feet) })
      }
    }
  }
  throw new Failure('no_path')
}

/** @param {Step} last */
function lineage (last) {
  const steps = []
  for (let step = last; step.parent; step = step.parent) steps.unshift(step)
  return steps
}

/** Walks into the next block. @param {any} bot @param {Vec3} feet @param {AbortSignal} signal @param {number} [slack] */
async function stepInto (bot, feet, signal, slack = 0.4) {
  const middle = feet.offset(0.5, 0, 0.5)
  try {
    const there = await until(() => {
      const { position } = bot.entity
      const off = position.xzDistanceTo(middle)
      const short = off > slack * 0.65
      bot.setControlState('sneak', slack < 0.3)
      if (short) bot.look(Math.atan2(position.x - middle.x, position.z - middle.z), 0, true)
      bot.setControlState('forward', short)
      bot.setControlState('jump', position.y < feet.y - 0.6)
      return off < slack && bot.entity.onGround && Math.abs(position.y - feet.y) < 0.6
    }, 3000, signal)
    if (!there) throw new Failure('stuck')
  } finally {
    bot.clearControlStates()
  }
}

/**
 * @param {Avatar} avatar @param {Vec3} target @param {(feet: Vec3) => boolean} arrived @param {AbortSignal} signal
 * @param {boolean} [needsTool] Whether to stop when the pickaxe wears out, rather than go on by hand.
 */
async function tunnel (avatar, target, arrived, signal, needsTool = false) {
  const { bot, trail } = avatar
  await until(() => bot.entity.onGround, 1000, signal)
  let cutting = false
  for (const { feet, cut, parent } of await plan(avatar, target, arrived, signal)) {
    cutting ||= cut.length > 0
    if (cutting && parent) trail.add(String(up(parent.feet, -1))).add(String(up(feet, -1)))
    if (needsTool && !bot.inventory.items().some((/** @type {any} */ { name }) => name.endsWith('_pickaxe'))) throw new Failure('no_tool')
    for (const cell of cut) await breakBlock(avatar, cell, signal)
    await stepInto(bot, feet, signal)
  }
}

/** Walks to a goal above, or failing that cuts stairs up to it. @param {Avatar} avatar @param {import('./travel').GoalWhere} goal @param {AbortSignal} signal */
async function climbOut (avatar, goal, signal) {
  const { bot } = avatar
  if (!await tryTravel(bot, goal, signal, { errand: true })) await tunnel(avatar, feetOf(bot).offset(0, 40, 0), feet => goal.isEnd(feet), signal)
}

/**
 * The one case in which it digs to get somewhere: out of a hole that it dug itself. Returns whether it did.
 * @param {Avatar} avatar @param {AbortSignal} signal
 */
async function leaveOwnHole (avatar, signal) {
  const feet = feetOf(avatar.bot)
  const shaft = avatar.dug.filter(at => at.xzDistanceTo(feet) < 8)
  const rim = Math.max(...shaft.map(({ y }) => y))
  if (!shaft.some(at => at.equals(feet)) || rim <= feet.y) return false
  return tunnel(avatar, feet.offset(0, 40, 0), ({ y }) => y > rim, signal).then(() => true, error => isBlocked(error) ? false : Promise.reject(error))
}

module.exports = { tunnel, stepInto, climbOut, leaveOwnHole }
