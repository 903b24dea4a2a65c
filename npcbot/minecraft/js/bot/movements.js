// Which steps the pathfinder may take. It will not pass even an open door or gate, so it is told that they are empty,
// and the body opens each as it comes to it.
const { Vec3 } = require('vec3')
const { Movements } = require('mineflayer-pathfinder')

const DOOR = /_door$|_fence_gate$/
const OPENING_RANGE = 2.2

/** @param {any} block */
const isOpen = block => String(block.getProperties().open) === 'true'

class CarefulMovements extends Movements {
  slanting = false
  /** @type {Set<string>} Steps at which it got stuck. They cost more, so that another way is tried. */
  shunned = new Set()

  /** @param {any} node */
  getNeighbors (node) {
    /** @type {any[]} */
    const moves = super.getNeighbors(node)
    for (const move of moves) if (this.shunned.has(move.hash)) move.cost += 20
    return moves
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

/** @param {any} bot */
function openDoorsOnTheWay (bot) {
  /** @type {Vec3[]} */
  let doors = []
  let lastClick = 0

  bot.on('path_update', (/** @type {{path: any[]}} */ { path }) => {
    doors = []
    for (const node of path) {
      const [x, y, z] = node.hash.split(',').map(Number)
      if (!DOOR.test(bot.blockAt(new Vec3(x, y, z), false)?.name)) continue
      // The pathfinder has moved this step onto the top edge of the door.
      Object.assign(node, { x: x + 0.5, y, z: z + 0.5 })
      doors.push(new Vec3(x, y, z))
    }
  })
  bot.on('goal_updated', () => { doors = [] })

  bot.on('physicsTick', () => {
    const near = doors.find(door => door.offset(0.5, 0, 0.5).distanceTo(bot.entity.position) < OPENING_RANGE)
    const door = near && bot.blockAt(near, false)
    if (!door || !DOOR.test(door.name) || isOpen(door) || Date.now() - lastClick < 1000) return
    lastClick = Date.now()
    bot.activateBlock(door).catch(console.error)
  })
}

module.exports = { CarefulMovements, openDoorsOnTheWay }
