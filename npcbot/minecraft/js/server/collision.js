// Moves items and mobs through the terrain. Players move themselves.
const { Vec3 } = require('vec3')
const AABB = require('prismarine-physics/lib/aabb')

/** @param {Entity} entity */
function boxOf ({ position: { x, y, z }, width, height }) {
  return new AABB(x - width / 2, y, z - width / 2, x + width / 2, y + height, z + width / 2)
}

/** @param {BlockState} block @param {Vec3} at */
const boxesOf = (block, { x, y, z }) => block.shapes.map(([a, b, c, d, e, f]) => new AABB(x + a, y + b, z + c, x + d, y + e, z + f))

/** The solid boxes in and just round a box. @param {import('./terrain').Terrain} terrain @param {any} box */
function obstacles (terrain, box) {
  const found = []
  // Fences stand half a block above their own cell.
  for (let y = Math.floor(box.minY) - 1; y <= box.maxY; y++) {
    for (let x = Math.floor(box.minX); x <= box.maxX; x++) {
      for (let z = Math.floor(box.minZ); z <= box.maxZ; z++) {
        const at = new Vec3(x, y, z)
        found.push(...boxesOf(terrain.get(at), at))
      }
    }
  }
  return found
}

/**
 * Advances an entity by one tick of its velocity. Returns whether it ran into a wall.
 * @param {import('./terrain').Terrain} terrain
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

module.exports = { boxOf, boxesOf, advance }
