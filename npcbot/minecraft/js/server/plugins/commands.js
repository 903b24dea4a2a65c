// Runs commands for players and RCON, in Mojang's syntax and with Mojang's answers.
const { Line, Mistake } = require('../commands/line')

const GROUPS = ['blocks', 'items', 'entities', 'queries', 'admin']
const NODE = { root: 0, literal: 1, argument: 2 }
const GREEDY = 'GREEDY_PHRASE'

/** @type {Plugin['server']} */
exports.server = serv => {
  /** @type {Map<string, {run: Command, op: boolean}>} flying-squid's own commands differ from Mojang's, so none is kept. */
  const commands = serv.knownCommands = new Map()

  serv.command = (names, run, { op = true } = {}) => {
    for (const name of names.split(' ')) commands.set(name, { run, op })
  }

  serv.runCommand = (/** @type {string} */ text, /** @type {Player | undefined} */ player) => {
    const source = { player, position: player?.position ?? serv.spawnPoint.floored(), op: player?.op ?? true }
    try {
      return serv.dispatch(new Line(text.replace(/^\//, ''), serv, source), source)
    } catch (error) {
      if (error instanceof Mistake) return error.message
      console.error(error)
      return 'An unexpected error occurred trying to execute that command'
    }
  }

  serv.dispatch = (/** @type {Line} */ line, /** @type {Source} */ source) => {
    const command = commands.get(line.word())
    if (!command || (command.op && !source.op)) throw line.unknown()
    return command.run(line, source) ?? ''
  }

  for (const group of GROUPS) require(`../commands/${group}`)(serv)
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  /** @param {number} type @param {number[]} children @param {object} [extraNodeData] */
  const node = (type, children, extraNodeData) => ({
    flags: { unused: 0, has_custom_suggestions: 0, has_redirect_node: 0, has_command: Number(type !== NODE.root), command_node_type: type },
    children,
    extraNodeData
  })

  // Each command is declared as taking any text, which is enough for a client to complete its name and send it.
  player.sendCommands = () => {
    const names = [...serv.knownCommands].filter(([, { op }]) => player.op || !op).map(([name]) => name)
    const nodes = [
      node(NODE.root, names.map((_, index) => index + 2)),
      node(NODE.argument, [], { name: 'arguments', parser: 'brigadier:string', properties: GREEDY }),
      ...names.map(name => node(NODE.literal, [1], { name }))
    ]
    player.send('declare_commands', { nodes, rootIndex: 0 })
  }
}
