// Chests and barrels. Each half of a double chest keeps its own slots, and a window shows both.
const { cellsOf } = require('../menu')
const { data } = require('../registry')
const { span } = require('../stacks')
const { SIDES, HORIZONTAL, changed, isCube } = require('../states')
const { keyOf } = require('../terrain')

const CHESTS = /^(chest|trapped_chest|barrel)$/
const CAN_BE_DOUBLE = /^(trapped_)?chest$/
/** @type {Record<string, string>} */
const OTHER_HALF = { left: 'right', right: 'left' }
const WINDOWS = { threeRows: 2, sixRows: 5 }
const SIZE = 27

/** @typedef {import('vec3').Vec3} Vec3 */

/** @param {Props} props */
const towardsPartner = ({ facing, type }) => SIDES[HORIZONTAL[(HORIZONTAL.indexOf(facing) + (type === 'left' ? 1 : 3)) % 4]]

/** @type {Plugin['server']} */
exports.server = serv => {
  const { terrain } = serv
  /** @type {[RegExp, number][]} Kinds of block that hold items, and how many slots each has. */
  serv.containers = [[CHESTS, SIZE]]

  /** The slots of the container at a position, or null if there is none. @returns {Slots | null} */
  serv.slotsAt = (/** @type {Vec3} */ position) => {
    const { contents } = terrain
    const size = serv.containers.find((/** @type {[RegExp]} */ [names]) => names.test(terrain.get(position).name))?.[1]
    if (!size) return null
    if (!contents.has(keyOf(position))) contents.set(keyOf(position), { slots: Array(size).fill(null) })
    return contents.get(keyOf(position)).slots
  }

  /** Where the other half of a double chest is. @param {Vec3} position */
  function partnerOf (position) {
    const block = terrain.get(position)
    const at = CAN_BE_DOUBLE.test(block.name) && block.props.type !== 'single' && position.plus(towardsPartner(block.props))
    return at && terrain.get(at) === changed(block, { type: OTHER_HALF[block.props.type] }) ? at : null
  }

  /** A chest joins a single one beside it that faces the same way. @param {Vec3} position @param {string[]} halves Those that it may become. */
  function pair (position, halves) {
    const single = changed(terrain.get(position), { type: 'single' })
    const type = halves.find(each => terrain.get(position.plus(towardsPartner({ ...single.props, type: each }))) === single)
    if (!type) return
    serv.putBlock(position.plus(towardsPartner({ ...single.props, type })), changed(single, { type: OTHER_HALF[type] }))
    serv.putBlock(position, changed(single, { type }))
  }
  serv.pairChest = pair

  serv.on('blockChanged', (position, block, before) => {
    if (block.name === before.name) return
    if (CAN_BE_DOUBLE.test(block.name) && block.props.type !== 'single') pair(position, [block.props.type])
    if (!CAN_BE_DOUBLE.test(before.name) || before.props.type === 'single') return
    const at = position.plus(towardsPartner(before.props))
    if (terrain.get(at).name === before.name) serv.putBlock(at, changed(terrain.get(at), { type: 'single' }))
  })

  serv.onUse(CHESTS, (player, position, { name, props }) => {
    const partner = partnerOf(position)
    const halves = !partner ? [position] : props.type === 'right' ? [position, partner] : [partner, position]
    if (name !== 'barrel' && halves.some(at => isCube(terrain.get(at.plus(SIDES.up))))) return true
    /** @param {number} open */
    function lid (open) {
      for (const location of halves) serv._writeArray('block_action', { location, byte1: 1, byte2: open, blockId: data.blocksByName[name].id }, serv.watchersOf(position))
      serv.playSound(open ? 'block.chest.open' : 'block.chest.close', position)
    }
    const cells = halves.flatMap(at => cellsOf(serv.slotsAt(at), span(0, SIZE)))
    const title = name === 'barrel' ? name : partner ? 'chestDouble' : 'chest'
    const menu = player.openMenu(position, partner ? WINDOWS.sixRows : WINDOWS.threeRows, `container.${title}`, cells)
    const { stillValid } = menu
    menu.stillValid = () => stillValid() && halves.every(at => terrain.get(at).name === name)
    menu.inlet = () => span(0, cells.length)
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

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  player.on('placed', (position, { name }) => CAN_BE_DOUBLE.test(name) && !player.crouching && serv.pairChest(position, Object.keys(OTHER_HALF)))
}
