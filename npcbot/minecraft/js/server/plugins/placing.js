// Right-clicking a block: using it, applying the held item to it, or placing the held block against it.
const { Vec3 } = require('vec3')
const { boxOf, boxesOf } = require('../collision')
const { cornered, fillsSlab, landing } = require('../landing')
const { HORIZONTAL, SIDES, changed, isReplaceable } = require('../states')

const FACES = Object.keys(SIDES)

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
    const isFree = isReplaceable(terrain.get(position)) || block.props.type === 'double'
    return terrain.holds(position) && isFree && !Object.values(serv.entities).some(inTheWay)
  }

  /** @param {Vec3} position */
  const around = position => (/** @type {Vec3} */ offset) => terrain.get(position.plus(offset))

  /** @param {Vec3} clicked @param {import('../landing').Click} click */
  function place (clicked, click) {
    const held = player.held()
    if (!held || player.gameMode === 'adventure') return
    const isInPlace = isReplaceable(terrain.get(clicked)) || fillsSlab(held.name, terrain.get(clicked), click)
    const position = isInPlace ? clicked : clicked.plus(SIDES[click.face])
    const there = terrain.get(position)
    const isHalfThere = there.name === held.name && there.name.endsWith('_slab') && there.props.type !== 'double'
    const block = isHalfThere ? changed(there, { type: 'double' }) : landing(held.name, player, click, around(position))
    if (!block) return
    const [support, other] = [serv.supportOf(block), serv.otherHalfOf(block)]
    const second = changed(block, { half: 'upper', part: 'head' })
    if (support && !serv.holdsUp(terrain.get(position.plus(support)), block)) return
    if (!fits(position, block) || (other && !fits(position.plus(other), second))) return
    if (other) serv.putBlock(position.plus(other), second)
    serv.setBlock(position, block)
    for (const at of block.name.endsWith('_stairs') ? [position, ...HORIZONTAL.map(side => position.plus(SIDES[side]))] : []) {
      if (terrain.get(at).name.endsWith('_stairs')) serv.putBlock(at, cornered(terrain.get(at), around(at)))
    }
    serv.playSound('block.wood.place', position, player)
    player.useUpOne()
    player.emit('placed', position, block)
  }

  /** @param {Vec3} clicked @param {BlockState} block @param {string} face */
  const applyHeld = (clicked, block, face) => player.gameMode !== 'adventure' &&
    serv.applications.some((/** @type {any} */ { items, apply }) => items.test(player.held()?.name ?? '') && apply(player, clicked, block, face))

  player._client.on('block_place', (/** @type {any} */ { hand, location: { x, y, z }, direction, cursorX, cursorY, cursorZ, sequence }) => {
    const clicked = new Vec3(x, y, z)
    const face = FACES[direction]
    if (face && hand === 0 && player.mayTouch(clicked)) {
      const block = terrain.get(clicked)
      const handler = !(player.crouching && player.held()) && serv.uses.find((/** @type {any} */ { blocks }) => blocks.test(block.name))
      if (!(handler && handler.use(player, clicked, block)) && !applyHeld(clicked, block, face)) place(clicked, { face, cursor: new Vec3(cursorX, cursorY, cursorZ) })
    }
    // Placed or not, Mojang's server answers with both blocks, and mineflayer reads a refusal from that.
    player.sendBlock(clicked)
    if (face) player.sendBlock(clicked.plus(SIDES[face]))
    player.acknowledge(sequence)
  })
}
