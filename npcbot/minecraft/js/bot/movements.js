// Which steps the pathfinder may take. It will not pass even an open door or gate, so it is told that they are empty,
// and the body opens each as it comes to it.
const { Movements } = require('mineflayer-pathfinder')
const { DOOR, isOpen } = require('./doors')

class CarefulMovements extends Movements {
  slanting = false
  /** @type {Set<string>} Steps at which it got stuck. They cost more, so that another way is tried. */
  shunned = new Set()

  /** @param {any} node */
  getNeighbors (node) {
    /** @type {any[]} */
    const moves = super.getNeighbors(node)
    for (const move of moves) if (this.shunned.has(move.hash)) move.cost += 20
    // A drop onto farmland would trample it.
    return moves.filter(move => move.y >= node.y || this.getBlock(move, 0, -1, 0).name !== 'farmland')
  }

  /** @param {any} position @param {number} dx @param {number} dy @param {number} dz */
  getBlock (position, dx, dy, dz) {
    /** @type {any} */
    const block = super.getBlock(position, dx, dy, dz)
    // The pathfinder measures a jump from the block underfoot, and so would never climb out of deep water.
    if (block.name === 'water') block.height = position.y + dy + 1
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
