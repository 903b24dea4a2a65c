// Right-clicking a block: using it, applying the held item to it, or placing the held block against it.
const { Vec3 } = require('vec3')
const { crops } = require('../../../../../game_api/knowledge/farming.json')
const { boxOf, boxesOf } = require('../collision')
const { data } = require('../registry')
const { SIDES, changed, isReplaceable, stateOf } = require('../states')

const FACES = Object.keys(SIDES)
const HEADINGS = ['south', 'west', 'north', 'east']
const FACING_AWAY = /_(door|bed|stairs|fence_gate)$/
/** @type {Record<string, string>} */
const BLOCK_OF = { redstone: 'redstone_wire', string: 'tripwire', ...Object.fromEntries(Object.entries(crops).map(([crop, { seed }]) => [seed, crop])) }

/**
 * The state in which an item lands, or null if it is no block.
 * @param {string} item
 * @param {number} yaw
 * @param {string} face The face that was clicked.
 * @param {number} cursorY
 */
function landing (item, yaw, face, cursorY) {
  const name = BLOCK_OF[item] ?? item
  if (!data.blocksByName[name] || item === 'wheat') return null
  const quarter = Math.round(yaw / 90)
  const onWall = face !== 'up' && face !== 'down'
  const wallForm = name.replace(/(torch|sign|banner)$/, 'wall_$1')
  if (onWall && (name === 'ladder' || (wallForm !== name && data.blocksByName[wallForm]))) return stateOf(wallForm, { facing: face })
  const attached = /_button$|^lever$/.test(name)
  const half = face === 'down' || (onWall && cursorY > 0.5) ? 'top' : 'bottom'
  return stateOf(name, {
    facing: attached && onWall ? face : HEADINGS[(quarter + (attached || FACING_AWAY.test(name) ? 0 : 2)) & 3],
    face: onWall ? 'wall' : face === 'up' ? 'floor' : 'ceiling',
    axis: 'yyzzxx'[FACES.indexOf(face)],
    rotation: String(Math.round(yaw / 22.5 + 8) & 15),
    persistent: 'true',
    half,
    type: half
  })
}

/** @type {Plugin['server']} */
exports.server = serv => {
  serv.uses = []
  serv.onUse = (blocks, use) => serv.uses.push({ blocks, use })
  serv.applications = []
  serv.onApply = (items, apply) => serv.applications.push({ items, apply })
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  const { terrain } = serv

  /** @param {Vec3} position @param {BlockState} block */
  function fits (position, block) {
    const boxes = boxesOf(block, position)
    const inTheWay = (/** @type {Entity} */ entity) => entity.health > 0 && boxes.some(box => box.intersects(boxOf(entity)))
    return terrain.holds(position) && isReplaceable(terrain.get(position)) && !Object.values(serv.entities).some(inTheWay)
  }

  /** @param {Vec3} clicked @param {string} face @param {number} cursorY */
  function place (clicked, face, cursorY) {
    const held = player.held()
    const block = held && player.gameMode !== 'adventure' && landing(held.name, player.yaw, face, cursorY)
    if (!block) return
    const position = isReplaceable(terrain.get(clicked)) ? clicked : clicked.plus(SIDES[face])
    const [support, other] = [serv.supportOf(block), serv.otherHalfOf(block)]
    const second = changed(block, { half: 'upper', part: 'head' })
    if (support && !serv.holdsUp(terrain.get(position.plus(support)), block)) return
    if (!fits(position, block) || (other && !fits(position.plus(other), second))) return
    if (other) serv.putBlock(position.plus(other), second)
    serv.setBlock(position, block)
    serv.playSound('block.wood.place', position, player)
    player.useUpOne()
    player.emit('placed', position, block)
  }

  /** @param {Vec3} clicked @param {BlockState} block @param {string} face */
  const applyHeld = (clicked, block, face) => player.gameMode !== 'adventure' &&
    serv.applications.some((/** @type {any} */ { items, apply }) => items.test(player.held()?.name ?? '') && apply(player, clicked, block, face))

  player._client.on('block_place', (/** @type {any} */ { hand, location: { x, y, z }, direction, cursorY, sequence }) => {
    const clicked = new Vec3(x, y, z)
    const face = FACES[direction]
    if (face && hand === 0 && player.mayTouch(clicked)) {
      const block = terrain.get(clicked)
      const handler = !(player.crouching && player.held()) && serv.uses.find((/** @type {any} */ { blocks }) => blocks.test(block.name))
      if (!(handler && handler.use(player, clicked, block)) && !applyHeld(clicked, block, face)) place(clicked, face, cursorY)
    }
    // Placed or not, Mojang's server answers with both blocks, and mineflayer reads a refusal from that.
    player.sendBlock(clicked)
    if (face) player.sendBlock(clicked.plus(SIDES[face]))
    player.acknowledge(sequence)
  })
}
