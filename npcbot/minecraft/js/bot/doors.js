// The body opens each door and gate as it comes to it, and shuts it again once it is through.
const { Vec3 } = require('vec3')

const DOOR = /_door$|_fence_gate$/
const OPENING_RANGE = 2.2
const REACH = 5
const CLICK_MS = 1000

/** @param {any} block */
const isOpen = block => String(block.getProperties().open) === 'true'

/** How far someone is from the middle of a doorway, along the axis on which they are further. @param {Vec3} door @param {Vec3} feet */
const clearance = (door, feet) => Math.abs(feet.y - door.y) > 2 ? Infinity : Math.max(Math.abs(feet.x - door.x - 0.5), Math.abs(feet.z - door.z - 0.5))

class Doors {
  /** @type {Map<string, {at: Vec3, clicked: number}>} Those that it has opened and not yet seen shut, by the pathfinder's name for the spot. */
  opened = new Map()
  /** @type {any[]} The pathfinder takes each step off this as it is done. */
  path = []

  /** @param {Avatar} avatar */
  constructor (avatar) {
    const { bot } = this.avatar = avatar
    this.bot = bot
    bot.on('path_update', (/** @type {{path: any[]}} */ { path }) => {
      this.path = path
      for (const node of path) {
        const [x, y, z] = node.hash.split(',').map(Number)
        // The pathfinder has moved this step onto the top edge of the door.
        if (this.isAt(new Vec3(x, y, z))) Object.assign(node, { x: x + 0.5, y, z: z + 0.5, door: new Vec3(x, y, z) })
      }
    })
    bot.on('goal_updated', () => { this.path = [] })
    bot.on('physicsTick', () => {
      this.openAhead()
      this.shutBehind()
    })
  }

  /** @param {Vec3} at */
  isAt (at) {
    return DOOR.test(this.bot.blockAt(at, false)?.name)
  }

  /** In a scene, an opened door stays open for the player. */
  get shuts () {
    return !this.avatar.breakable
  }

  /** Whether a walk may end here. @param {Vec3} feet */
  mayStopAt (feet) {
    return !this.shuts || !this.isAt(feet)
  }

  openAhead () {
    const step = this.path.find(({ door }) => door?.offset(0.5, 0, 0.5).distanceTo(this.bot.entity.position) < OPENING_RANGE)
    if (!step || !this.isAt(step.door) || isOpen(this.bot.blockAt(step.door, false))) return
    if (Date.now() - (this.opened.get(step.hash)?.clicked ?? 0) < CLICK_MS) return
    this.opened.set(step.hash, { at: step.door, clicked: Date.now() })
    this.click(step.door)
  }

  shutBehind () {
    const { bot } = this
    for (const [hash, door] of this.opened) {
      if (this.path.some(node => node.hash === hash)) continue
      const inReach = this.isAt(door.at) && door.at.offset(0.5, 0, 0.5).distanceTo(bot.entity.position) < REACH
      if (inReach && !isOpen(bot.blockAt(door.at, false)) && Date.now() - door.clicked < CLICK_MS) continue // the server has yet to answer
      if (inReach && clearance(door.at, bot.entity.position) < (this.path.length ? 0.85 : 0.5)) continue
      this.opened.delete(hash)
      if (inReach && this.shuts && isOpen(bot.blockAt(door.at, false))) this.click(door.at)
    }
  }

  /** @param {Vec3} at */
  click (at) {
    this.bot.activateBlock(this.bot.blockAt(at, false)).catch(console.error)
  }
}

module.exports = { DOOR, Doors, isOpen }
