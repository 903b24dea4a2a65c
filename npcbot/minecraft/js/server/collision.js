// Moves items and mobs through the terrain. Players move themselves, and are only checked.
const { Vec3 } = require('vec3')
const AABB = require('prismarine-physics/lib/aabb')
const { isCube } = require('./states')

// The shape of each depends on where it is or on who meets it, and the data has only one.
const SHAPE_VARIES = /^(bamboo|pointed_dripstone|scaffolding|powder_snow)$/

/** @typedef {import('./terrain').Terrain} Terrain */

/** @param {{position: Vec3, width: number, height: number}} entity */
function boxOf ({ position: { x, y, z }, width, height }) {
  return new AABB(x - width / 2, y, z - width / 2, x + width / 2, y + height, z + width / 2)
}

/** @param {BlockState} block @param {Vec3} at */
const boxesOf = (block, { x, y, z }) => block.shapes.map(([a, b, c, d, e, f]) => new AABB(x + a, y + b, z + c, x + d, y + e, z + f))

/** The blocks that a box reaches into. @param {any} box */
function cellsIn (box) {
  const cells = []
  for (let y = Math.floor(box.minY); y <= box.maxY; y++) {
    for (let x = Math.floor(box.minX); x <= box.maxX; x++) {
      for (let z = Math.floor(box.minZ); z <= box.maxZ; z++) cells.push(new Vec3(x, y, z))
    }
  }
  return cells
}

/** The solid boxes in and just round a box. Fences stand half a block above their own cell. @param {Terrain} terrain @param {any} box */
const obstacles = (terrain, box) => cellsIn(box.clone().extend(0, -1, 0)).flatMap(at => {
  const block = terrain.get(at)
  return SHAPE_VARIES.test(block.name) ? [] : boxesOf(block, at)
})

/** Whether no whole block stands between two points. @param {Terrain} terrain @param {Vec3} from @param {Vec3} to */
function isClear (terrain, from, to) {
  const steps = Math.ceil(from.distanceTo(to) * 4)
  for (let step = 1; step < steps; step++) if (isCube(terrain.get(from.plus(to.minus(from).scaled(step / steps))))) return false
  return true
}

/**
 * Advances an entity by one tick of its velocity. Returns whether it ran into a wall.
 * @param {Terrain} terrain
 * @param {Entity} entity
 */
function advance (terrain, entity) {
  const box = boxOf(entity)
  const wanted = entity.velocity
  const walls = obstacles(terrain, box.clone().extend(wanted.x, wanted.y, wanted.z))
  const dy = walls.reduce((most, wall) => wall.computeOffsetY(box, most), wanted.y)
  box.offset(0, dy, 0)
  const dx = walls.reduce((most, wall) => wall.computeOffsetX(box, most), wanted.x)
  box.offset(dx, 0, 0)
  const dz = walls.reduce((most, wall) => wall.computeOffsetZ(box, most), wanted.z)
  // Rounded, or floating-point error would leave a resting entity a hair inside its floor and let it fall through.
  const exact = entity.position.offset(dx, dy, dz)
  entity.position = new Vec3(exact.x, Math.round(exact.y * 1e6) / 1e6, exact.z)
  entity.onGround = wanted.y < 0 && dy !== wanted.y
  entity.velocity = new Vec3(dx === wanted.x ? dx : 0, dy === wanted.y ? dy : 0, dz === wanted.z ? dz : 0)
  return dx !== wanted.x || dz !== wanted.z
}

module.exports = { boxOf, boxesOf, cellsIn, obstacles, isClear, advance }
