// Signs and written books.
const nbt = require('prismarine-nbt')
const { Vec3 } = require('vec3')
const { parseJson } = require('../commands/line')
const { keyOf } = require('../terrain')
const { toNbt } = require('../text')

const SIGN_ENTITY = 7

/** In 1.21.3 each line of a sign is JSON. @param {string[]} lines */
const side = lines => nbt.comp({
  messages: { type: 'list', value: { type: 'string', value: [0, 1, 2, 3].map(row => asAscii(lines[row] ?? '""')) } },
  color: nbt.string('black'),
  has_glowing_text: nbt.byte(0)
})

/** Emoji as escapes, for the reason given in text.js. @param {string} json */
const asAscii = json => json.replace(/[\ud800-\udfff]/g, unit => `\\u${unit.charCodeAt(0).toString(16)}`)

/** @type {Plugin['server']} */
exports.server = serv => {
  const { terrain } = serv

  serv.signData = (/** @type {Vec3} */ position) => nbt.comp({ front_text: side(terrain.contents.get(keyOf(position))?.lines ?? []), back_text: side([]) })

  serv.writeSign = (/** @type {Vec3} */ position, /** @type {string[]} */ lines) => {
    if (!terrain.get(position).name.endsWith('_sign')) return
    terrain.contents.set(keyOf(position), { lines })
    serv.sendLater(position)
  }

  serv.on('blockSent', position => {
    if (!terrain.get(position).name.endsWith('_sign')) return
    serv._writeArray('tile_entity_data', { location: position, action: SIGN_ENTITY, nbtData: serv.signData(position) }, serv.watchersOf(position))
  })

  serv.on('blockData', (position, { front_text: front }) => {
    if (front?.messages) serv.writeSign(position, front.messages.map((/** @type {string} */ line) => JSON.stringify(parseJson(line))))
  })

  serv.itemComponents.written_book_content = (/** @type {any} */ { title = '', author = '', pages = [] }) => ({
    rawTitle: title.raw ?? title,
    author,
    generation: 0,
    pages: pages.map((/** @type {any} */ page) => ({ content: toNbt(parseJson(page.raw ?? page)) })),
    resolved: true
  })
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  /** @type {Vec3 | null} */
  let editing = null
  player.on('placed', (position, { name }) => {
    if (!name.endsWith('_sign')) return
    editing = position
    player.send('open_sign_entity', { location: position, isFrontText: true })
  })
  player._client.on('update_sign', (/** @type {any} */ { location: { x, y, z }, text1, text2, text3, text4 }) => {
    if (editing?.equals(new Vec3(x, y, z))) serv.writeSign(editing, [text1, text2, text3, text4].map(line => JSON.stringify(line.slice(0, 90))))
    editing = null
  })
  player._client.on('use_item', () => {
    if (player.held()?.name === 'written_book') player.send('open_book', { hand: 0 })
  })
}
