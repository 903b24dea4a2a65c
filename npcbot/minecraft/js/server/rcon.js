// Source RCON as Mojang's server speaks it. Always on loopback: the protocol sends its password in the clear.
const net = require('node:net')
const { once } = require('node:events')

const LOGIN = 3
const COMMAND = 2
const LOGIN_ANSWER = 2
const ANSWER = 0
const LONGEST_REQUEST = 1460
const LONGEST_ANSWER = 4096

/** @param {net.Socket} socket @param {number} id @param {number} type @param {string} text */
function send (socket, id, type, text) {
  const body = Buffer.from(text + '\0\0')
  const head = Buffer.alloc(12)
  head.writeInt32LE(body.length + 8, 0)
  head.writeInt32LE(id, 4)
  head.writeInt32LE(type, 8)
  socket.write(Buffer.concat([head, body]))
}

/**
 * @param {{port: number, password: string}} settings
 * @param {(command: string) => string} run
 * @returns {Promise<number>} The port.
 */
async function serveRcon ({ port, password }, run) {
  const server = net.createServer({ noDelay: true }, socket => {
    let admitted = false
    let pending = Buffer.alloc(0)

    /** @param {number} id @param {number} type @param {string} body */
    function answer (id, type, body) {
      if (type === LOGIN) admitted = body === password
      if (type === LOGIN || !admitted) return send(socket, admitted ? id : -1, LOGIN_ANSWER, '')
      const text = type === COMMAND ? run(body) : `Unknown request ${type.toString(16)}`
      for (let at = 0; at === 0 || at < text.length; at += LONGEST_ANSWER) send(socket, id, ANSWER, text.slice(at, at + LONGEST_ANSWER))
    }

    socket.on('error', () => socket.destroy())
    socket.on('data', (/** @type {Buffer} */ bytes) => {
      pending = Buffer.concat([pending, bytes])
      while (pending.length >= 4) {
        const end = pending.readInt32LE(0) + 4
        if (end < 14 || end > LONGEST_REQUEST) return void socket.destroy()
        if (pending.length < end) return
        const packet = pending.subarray(0, end)
        pending = pending.subarray(end)
        answer(packet.readInt32LE(4), packet.readInt32LE(8), packet.toString('utf8', 12, end - 2))
      }
    })
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return /** @type {net.AddressInfo} */ (server.address()).port
}

module.exports = { serveRcon }
