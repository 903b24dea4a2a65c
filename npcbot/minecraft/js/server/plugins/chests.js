// Chests and barrels. Two chests side by side stay two chests.
const { cellsOf } = require('../menu')
const { data } = require('../registry')
const { span } = require('../stacks')
const { stateOf } = require('../states')
const { keyOf } = require('../terrain')

const CHESTS = /^(chest|trapped_chest|barrel)$/
const THREE_ROWS = 2
const SIZE = 27
const PICNIC = [{ name: 'bread', count: 6 }, { name: 'apple', count: 4 }, { name: 'torch', count: 8 }]

/** @type {Plugin['server']} */
exports.server = serv => {
  /** @type {[RegExp, number][]} Kinds of block that hold items, and how many slots each has. */
  serv.containers = [[CHESTS, SIZE]]

  /** The slots of the container at a position, or null if there is none. @returns {Slots | null} */
  serv.slotsAt = (/** @type {import('vec3').Vec3} */ position) => {
    const { contents } = serv.terrain
    const size = serv.containers.find((/** @type {[RegExp]} */ [names]) => names.test(serv.terrain.get(position).name))?.[1]
    if (!size) return null
    if (!contents.has(keyOf(position))) contents.set(keyOf(position), { slots: Array(size).fill(null) })
    return contents.get(keyOf(position)).slots
  }

  serv.on('newWorld', () => {
    serv.terrain.set(serv.valley.chest, stateOf('chest', { facing: 'south' }))
    Object.assign(serv.slotsAt(serv.valley.chest), PICNIC)
  })

  serv.onUse(CHESTS, (player, position, { name }) => {
    if (name !== 'barrel' && serv.terrain.get(position.offset(0, 1, 0)).shapes.join() === '0,0,0,1,1,1') return true
    /** @param {number} open */
    function lid (open) {
      const action = { location: position, byte1: 1, byte2: open, blockId: data.blocksByName[name].id }
      serv._writeArray('block_action', action, serv.watchersOf(position))
      serv.playSound(open ? 'block.chest.open' : 'block.chest.close', position)
    }
    const menu = player.openMenu(position, THREE_ROWS, `container.${name === 'barrel' ? name : 'chest'}`, cellsOf(serv.slotsAt(position), span(0, SIZE)))
    menu.inlet = () => span(0, SIZE)
    menu.closed = () => lid(0)
    lid(1)
    return true
  })

  serv.on('breaking', position => {
    const slots = serv.slotsAt(position)
    for (const stack of slots ?? []) if (stack) serv.scatter(stack, position)
    slots?.fill(null)
  })
}
