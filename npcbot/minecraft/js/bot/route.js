// Plans a way that needs blocks cut or laid. Every step can be walked back, and only wild ground is cut.
const Heap = require('mineflayer-pathfinder/lib/heap')
const { Vec3 } = require('vec3')
const { Failure, sleep } = require('./job')
const { feetOf } = require('./travel')
const { Land, GROUND, LOOSE } = require('./wilderness')

const HEADINGS = [new Vec3(1, 0, 0), new Vec3(-1, 0, 0), new Vec3(0, 0, 1), new Vec3(0, 0, -1)]
const MOST_STEPS_TRIED = 12_000
const DEEPEST_LOOSE = 5
const UNFIRM = /^(magma_block|cactus|pointed_dripstone)$|_(fence|wall|gate)$/
const HAZARD = /^(lava|fire|cobweb|sweet_berry_bush|powder_snow|bubble_column)$/

/** @typedef {{feet: Vec3, cut: Vec3[], laid: number, parent: Step | null, g: number, f: number}} Step */

/** @param {Vec3} at @param {number} dy */
const up = (at, dy) => at.offset(0, dy, 0)

/**
 * A* over steps forward, up and down.
 * @param {Avatar} avatar @param {Vec3} target @param {(feet: Vec3) => boolean} arrived @param {AbortSignal} signal
 * @param {number} [blocks] How many it may lay. With any, it cuts nothing.
 * @returns {Promise<Step[]>}
 */
async function plan (avatar, target, arrived, signal, blocks = 0) {
  const { bot, trail } = avatar
  const land = new Land(avatar)
  const floors = land.floors()
  const start = feetOf(bot)
  const swims = blocks > 0 || land.liquid(start) || land.liquid(up(start, -1))
  /** @type {Map<string, boolean>} */
  const verdicts = new Map()
  /** @param {Vec3} at */
  function clearable (at) {
    const key = String(at)
    if (!verdicts.has(key)) {
      const safe = () => !blocks && !trail.has(key) && !floors.has(key) && !land.reserved(at) && !land.floods(at)
      verdicts.set(key, land.solid(at) ? GROUND.test(land.name(at)) && safe() && land.wild(at) : !HAZARD.test(land.name(at)) && (!land.liquid(at) || isAfloat(at)))
    }
    return verdicts.get(key)
  }
  /** @param {Vec3} feet */
  const isAfloat = feet => swims && land.liquid(feet) && !land.liquid(up(feet, 1))
  /** @param {Vec3} floor */
  const isFirm = floor => land.solid(floor) && !UNFIRM.test(land.name(floor)) && (!LOOSE.test(land.name(floor)) || land.solid(up(floor, -1)))
  /** @param {Vec3} floor */
  const mayLay = floor => /air$/.test(land.name(floor)) && !land.keptOff(floor) && !land.builtNear(floor, 1)
  /** How many loose blocks would fall into a cut. Infinity if they must not. @param {Vec3[]} cut @param {Vec3} feet Where it cuts from. */
  function fallsInto (cut, feet) {
    let count = 0
    for (const cell of cut) {
      for (let at = up(cell, 1); LOOSE.test(land.name(at)) && !cut.some(each => each.equals(at)); at = up(at, 1)) {
        if (++count > DEEPEST_LOOSE || !clearable(at) || !cell.xzDistanceTo(feet)) return Infinity
      }
    }
    return count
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
  open.push({ feet: land.liquid(up(start, -1)) && !land.liquid(start) ? up(start, -1) : start, cut: [], laid: 0, parent: null, g: 0, f: 0 })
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
        if (seen.has(String(feet)) || floor.equals(target)) continue
        const lays = !isFirm(floor) && !isAfloat(feet)
        if ((lays && (rise || step.laid >= blocks || !mayLay(floor))) || !space.every(clearable)) continue
        const cut = space.filter(cell => land.solid(cell))
        const g = step.g + 1 + cut.length + 4 * fallsInto(cut, step.feet) + (lays ? 8 : 0)
        if (g < Infinity && !undermines(step, cut, floor)) open.push({ feet, cut, laid: step.laid + Number(lays), parent: step, g, f: g + estimate(feet) })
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

module.exports = { plan, up }
