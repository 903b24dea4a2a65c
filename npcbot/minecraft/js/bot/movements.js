// Which steps the pathfinder may take. It will not pass even an open door or gate, so it is told that they are empty,
// and the body opens each as it comes to it.
const { Movements } = require('mineflayer-pathfinder')
const { DOOR, isOpen } = require('./doors')

const WATERY = /^(water|(tall_)?seagrass|kelp|kelp_plant)$/
const AROUND = [[1, 0], [-1, 0], [0, 1], [0, -1]].flatMap(([x, z]) => [[x, 0, z], [x, -1, z]])

class CarefulMovements extends Movements {
  slanting = false
  /** @type {Set<string>} Steps at which it got stuck. They cost more, so that another way is tried. */
  shunned = new Set()

  /** @param {any} node */
  getNeighbors (node) {
    /** @type {any[]} */
    const moves = super.getNeighbors(node)
    for (const move of moves) move.cost += (this.shunned.has(move.hash) ? 20 : 0) + (this.isByLava(move) ? 12 : 0)
    // A drop onto farmland would trample it.
    return moves.filter(move => move.y >= node.y || this.getBlock(move, 0, -1, 0).name !== 'farmland')
  }

  /** A body overshoots, and is pushed about. @param {any} node */
  isByLava ({ x, y, z }) {
    const { world, registry } = /** @type {any} */ (this).bot
    const { minStateId, maxStateId } = registry.blocksByName.lava
    return AROUND.some(([dx, dy, dz]) => {
      const state = world.getColumn((x + dx) >> 4, (z + dz) >> 4)?.getBlockStateId({ x: (x + dx) & 15, y: y + dy, z: (z + dz) & 15 })
      return state >= minStateId && state <= maxStateId
    })
  }

  /** @param {any} position @param {number} dx @param {number} dy @param {number} dz */
  getBlock (position, dx, dy, dz) {
    /** @type {any} */
    const block = super.getBlock(position, dx, dy, dz)
    // The pathfinder measures a jump from the block underfoot, and so would never climb out of deep water.
    if (WATERY.test(block.name)) Object.assign(block, { liquid: true, height: position.y + dy + 1 })
    if (!DOOR.test(block.name)) return block
    const safe = !this.slanting && (block.name !== 'iron_door' || isOpen(block))
    return Object.assign(block, { safe, physical: false, height: position.y + dy })
  }

  /** A doorway is too narrow to take at an angle. @param {any} node @param {any} direction @param {any[]} neighbours */
  getMoveDiagonal (node, direction, neighbours) {
    this.slanting = true
    const beside = [[0, 0], [direction.x, 0], [0, direction.z]].map(([dx, dz]) => /** @type {any} */ (this.getBlock(node, dx, 0, dz)))
    // Cutting a corner saves little, and is where the pathfinder most often gets caught.
    if (beside.every(({ name, safe }, index) => !DOOR.test(name) && (safe || !index))) super.getMoveDiagonal(node, direction, neighbours)
    this.slanting = false
  }
}

module.exports = { CarefulMovements }
