// Chat in and out. A speaker is the packet's sender, never a name found in the text.
/** @type {any} */
const ChatMessage = require('prismarine-chat')

/** @type {Record<string, string>} By the chat type's name, and before 1.19 by the message's translation key. */
const KINDS = {
  'minecraft:chat': 'chat',
  'minecraft:msg_command': 'whisper',
  'minecraft:msg_command_incoming': 'whisper',
  'minecraft:msg_command_outgoing': 'echo',
  'chat.type.text': 'chat',
  'commands.message.display.incoming': 'whisper',
  'commands.message.display.outgoing': 'echo'
}

/** @param {any} bot @param {any} component JSON or NBT. @returns {string} */
const plainText = (bot, component) => ChatMessage(bot.registry).fromNotch(component).toString()

/** @param {Avatar} avatar */
function listen ({ bot, emit }) {
  /** @param {any} packet */
  function heard (packet) {
    const sender = Object.values(bot.players).find((/** @type {any} */ { uuid }) => uuid === packet.sender)?.username
    // 1.19.0 alone gives a player's words as a component and a chat type, with no plain text.
    const json = packet.plainMessage === undefined && !(packet.sender && packet.type !== undefined) ? JSON.parse(packet.formattedMessage) : null
    const id = packet.type?.chatType ?? packet.type
    const type = Object.values(bot.registry.chatFormattingByName ?? {}).find((/** @type {any} */ each) => each.id === id)?.name
    // Plugins send players' chat under types of their own, with the sender intact.
    const kind = json ? KINDS[json.translate] : KINDS[type] ?? (/emote|say|team/.test(type) ? undefined : 'chat')
    if (kind === 'echo') return
    if (sender && kind) {
      emit('heard', { sender, text: json ? plainText(bot, JSON.stringify(json.with[1])) : packet.plainMessage ?? plainText(bot, packet.formattedMessage), whisper: kind === 'whisper' })
    } else if (json && packet.positionId !== 2) {
      emit('notice', { text: plainText(bot, packet.formattedMessage), key: json.translate ?? '' })
    }
  }
  // A name that leaves and comes back between two looks at the roster may be someone else.
  bot.on('playerLeft', (/** @type {any} */ { username }) => emit('player_left', { name: username }))
  bot._client.on('playerChat', heard).on('systemChat', heard)
}

/** @type {Record<string, Operation>} */
const operations = {
  // Python has cleaned and split the line. bot.chat would split it again and run any piece that began with a slash.
  say ({ bot }, { line, to }) {
    if (line.startsWith('/') || (to && !/^[\w.*-]+$/.test(to))) throw new Error(`unsafe chat: ${line}`)
    bot._client.chat(to ? `/tell ${to} ${line}` : line)
  },

  roster: ({ bot, marked }) => Object.keys(bot.players).map(name => ({ name, bot: marked.has(name) }))
}

module.exports = { listen, plainText, operations }
